import { useState } from "preact/hooks";
import type { Participant } from "../../protocol";
import { MAX_NAME } from "../../shell/player-name";
import { isolated, t as shell } from "../../text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Field, Select } from "../../ui/field";
import { useConfirm } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { byName, isPresent } from "./boards";
import { t } from "./text";

interface Props {
  room: GroupRoom;
  person: Participant;
  people: Participant[];
  onClose(): void;
}

export function PersonDialog({ room, person, people, onClose }: Props) {
  const { player } = person;
  const shown = isolated(person.name);
  const [name, setName] = useState(person.name);
  const confirm = useConfirm(player);
  const absent = people.filter((other) => other !== person && !isPresent(other)).sort(byName);
  const [sameAs, setSameAs] = useState(person.may_be);
  const rename = async (event: Event) => {
    event.preventDefault();
    if (await attempt(room.act({ kind: "rename", player, name }))) onClose();
  };
  const merge = async () => {
    if (sameAs && (await attempt(room.act({ kind: "merge", player, same_as: sameAs })))) onClose();
  };
  const remove = async () => {
    const { removeTitle, remove: yes } = shell.moderation;
    const question = { title: removeTitle(shown), body: t.person.removeWhy, yes, danger: true };
    if (!(await confirm(question))) return;
    if (await attempt(room.act({ kind: "remove", player }))) onClose();
  };
  return (
    <Dialog title={shown} onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        <Field
          label={t.people.name}
          value={name}
          onChange={setName}
          maxLength={MAX_NAME}
          required
        />
        <Button type="submit">{t.person.rename}</Button>
      </form>
      {absent.length > 0 && isPresent(person) && (
        <>
          <Select
            label={t.person.sameAs}
            hint={t.person.sameAsHint}
            value={sameAs}
            onChange={setSameAs}
            options={[
              { value: null, label: t.person.nobody },
              ...absent.map((other) => ({ value: other.player, label: other.name })),
            ]}
          />
          {sameAs && <Button onClick={merge}>{t.person.merge}</Button>}
        </>
      )}
      {player !== room.player.value && (
        <Button icon="leave" onClick={remove}>
          {shell.moderation.remove}
        </Button>
      )}
    </Dialog>
  );
}
