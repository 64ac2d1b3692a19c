import { useState } from "preact/hooks";
import type { Participant } from "../../protocol";
import { isolated } from "../../text";
import { Button } from "../../ui/button";
import { useDraft } from "../../ui/draft";
import { Panel } from "../../ui/panel";
import { attempt } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { byName, isPresent } from "./boards";
import { PersonDialog } from "./person-dialog";
import { t } from "./text";

const COLUMNS = ["rank", "points", "passed", "attempts", "wins", "hints"] as const;

/** The columns to show. One in which everybody still has the starting value is left out. */
function columnsFor(people: Participant[]): (typeof COLUMNS)[number][] {
  const has = (column: (typeof COLUMNS)[number]) =>
    people.some((person) => person[column] > (column === "rank" ? 1 : 0));
  return COLUMNS.filter((column) => has(column === "wins" ? "attempts" : column));
}

type Props = { room: GroupRoom; people: Participant[] };

/**
 * Offers to merge people with their earlier entries. When the server's address changes, browsers
 * lose their tokens, and everyone joins again as a new person with the same name.
 */
export function Returners({ room, people }: Props) {
  const [dismissed, setDismissed] = useDraft<string[]>(`group.strangers.${room.code}`, []);
  const taken = new Set<string>();
  const returners = people.filter(({ player, may_be }) => {
    if (!may_be || dismissed.includes(player) || taken.has(may_be)) return false;
    return taken.add(may_be);
  });
  if (returners.length === 0) return null;
  const merge = async () => {
    for (const { player, may_be } of returners) {
      if (may_be) await attempt(room.act({ kind: "merge", player, same_as: may_be }));
    }
  };
  const dismiss = () => setDismissed([...dismissed, ...returners.map(({ player }) => player)]);
  return (
    <Panel title={t.returners.title} class="group-returners">
      <p>{t.returners.why(returners.sort(byName).map(({ name }) => isolated(name)))}</p>
      <div class="row">
        <Button variant="primary" onClick={merge}>
          {t.returners.yes}
        </Button>
        <Button onClick={dismiss}>{t.returners.no}</Button>
      </div>
    </Panel>
  );
}

/** By name and not by rank, so that no row moves from under the pointer. */
export function People({ room, people }: Props) {
  const [opened, open] = useState<string | null>(null);
  const person = people.find(({ player }) => player === opened);
  const columns = columnsFor(people);
  const count = t.people.here(people.filter(isPresent).length, people.length);
  return (
    <Panel title={t.people.title} aside={people.length > 0 && <span class="badge">{count}</span>}>
      {people.length === 0 ? (
        <p class="muted">{t.people.empty}</p>
      ) : (
        <table class="group-people">
          <thead>
            <tr>
              <th scope="col">{t.people.name}</th>
              {columns.map((column) => (
                <th key={column} scope="col" data-column={column}>
                  {t.people.columns[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...people].sort(byName).map((it) => (
              <tr key={it.player}>
                <th scope="row">
                  <button type="button" onClick={() => open(it.player)}>
                    <bdi>{it.name}</bdi>{" "}
                    {it.attendance !== "here" && (
                      <span class="badge">{t.attendance[it.attendance]}</span>
                    )}
                  </button>
                </th>
                {columns.map((column) => (
                  <td key={column} data-column={column}>
                    {it[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {person && (
        <PersonDialog room={room} person={person} people={people} onClose={() => open(null)} />
      )}
    </Panel>
  );
}
