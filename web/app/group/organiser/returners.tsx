import { useState } from "preact/hooks";
import type { Participant } from "../../protocol";
import { isolated } from "../../text";
import { Button } from "../../ui/button";
import { useDraft } from "../../ui/draft";
import { Panel } from "../../ui/panel";
import { attempt } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { byName } from "./boards";
import { PersonDialog } from "./person-dialog";
import { t } from "./text";

/**
 * Offers to merge people with their earlier entries. When the server's address changes, browsers
 * lose their tokens, and everyone joins again as a new person with the same name.
 */
export function Returners({ room, people }: { room: GroupRoom; people: Participant[] }) {
  const [dismissed, setDismissed] = useDraft<string[]>(`group.strangers.${room.code}`, []);
  const [opened, open] = useState<string | null>(null);
  const asked = people.filter(({ player }) => !dismissed.includes(player)).sort(byName);
  const clear = asked.filter(({ may_be }) => may_be);
  const unclear = asked.filter(({ may_be_several }) => may_be_several);
  const all = [...clear, ...unclear];
  if (all.length === 0) return null;
  const merge = async () => {
    for (const { player, may_be } of clear) {
      if (may_be) await attempt(room.act({ kind: "merge", player, same_as: may_be }));
    }
  };
  const dismiss = () => setDismissed([...dismissed, ...all.map(({ player }) => player)]);
  const person = unclear.find(({ player }) => player === opened);
  return (
    <Panel title={t.returners.title} class="group-returners">
      {clear.length > 0 && <p>{t.returners.why(clear.map(({ name }) => isolated(name)))}</p>}
      {unclear.length > 0 && <p>{t.returners.unclear}</p>}
      <div class="row">
        {clear.length > 0 && (
          <Button variant="primary" onClick={merge}>
            {t.returners.yes}
          </Button>
        )}
        {unclear.map(({ player, name }) => (
          <Button key={player} onClick={() => open(player)}>
            {t.returners.who(isolated(name))}
          </Button>
        ))}
        <Button onClick={dismiss}>{t.returners.no}</Button>
      </div>
      {person && (
        <PersonDialog room={room} person={person} people={people} onClose={() => open(null)} />
      )}
    </Panel>
  );
}
