import { useState } from "preact/hooks";
import { HostLink } from "../../../../room/host-link";
import { Link, navigate } from "../../../../shell/router";
import { isolated } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Field, Switch } from "../../../../ui/field";
import { useConfirm } from "../../../../ui/scope";
import { toast } from "../../../../ui/toast";
import { titleOf } from "../../event";
import { actionProps, send } from "../../host/send";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { Appearance } from "./appearance";

const MAX_PASSCODE = 40;

function Passcode({ room }: { room: BingoRoom }) {
  const [passcode, setPasscode] = useState("");
  // Hidden by default, since other people can often see the host's screen.
  const [isShown, setShown] = useState(false);
  const isSet = room.view.value.has_passcode;
  const submit = async (event: Event) => {
    event.preventDefault();
    if (room.isPending("set_passcode")) return;
    if (await send(room, { kind: "set_passcode", passcode })) setPasscode("");
  };
  return (
    <form class="field" onSubmit={submit}>
      <Field
        label={t.options.passcode}
        hint={isSet ? t.options.passcodeOn : t.options.passcodeOff}
        value={passcode}
        onChange={setPasscode}
        maxLength={MAX_PASSCODE}
        autocomplete="off"
        autocapitalize="off"
        required
      />
      <div class="row">
        <Button type="submit" size="small">
          {t.options.setPasscode}
        </Button>
        {isSet && (
          <Button size="small" icon="eye" aria-pressed={isShown} onClick={() => setShown(!isShown)}>
            {t.options.showPasscode}
          </Button>
        )}
        {isSet && (
          <Button size="small" {...actionProps(room, { kind: "set_passcode", passcode: null })}>
            {t.options.dropPasscode}
          </Button>
        )}
      </div>
      {isSet && isShown && (
        <p class="desk-key">
          <strong translate={false}>{room.you.value.passcode}</strong>
        </p>
      )}
    </form>
  );
}

function DeleteRoom({ room }: { room: BingoRoom }) {
  const confirm = useConfirm(room.code);
  const remove = async () => {
    const { deleteBody: body, delete: yes } = t.options;
    const title = t.options.deleteTitle(isolated(titleOf(room.view.value)));
    if (!(await confirm({ title, body, yes, danger: true }))) return;
    if (!(await send(room, { kind: "delete_room" }))) return;
    toast(t.options.deleted, "done");
    navigate("", { replace: true });
  };
  return (
    <Button variant="quiet" class="desk-delete" onClick={remove}>
      {t.options.delete}
    </Button>
  );
}

/** What a host seldom needs. */
export function Options({ room }: { room: BingoRoom }) {
  const { host, cards, locked, chat_on, needs_ticket } = room.view.value;
  const [isStyling, setStyling] = useState(false);
  const play = (on: boolean) =>
    send(room, { kind: "set_cards", player: host.player, cards: on ? cards : 0 });
  return (
    <>
      <Button onClick={() => setStyling(true)}>{t.look.title}</Button>
      {isStyling && <Appearance room={room} onClose={() => setStyling(false)} />}
      <Switch label={t.options.play} value={room.you.value.cards.length > 0} onChange={play} />
      <Switch
        label={t.options.chat}
        value={chat_on}
        onChange={(on) => send(room, { kind: "set_chat", on })}
      />
      <Switch
        label={t.options.lock}
        hint={t.options.lockHint}
        value={locked}
        onChange={(locked) => send(room, { kind: "lock", locked })}
      />
      <Passcode room={room} />
      <Link to={`r/${room.code}/tickets`} class="button">
        {needs_ticket ? t.options.ticketsOn : t.options.tickets}
      </Link>
      <HostLink code={room.code} hostKey={room.you.value.desk?.key} />
      <DeleteRoom room={room} />
    </>
  );
}
