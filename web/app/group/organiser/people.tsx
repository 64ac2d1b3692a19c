import { useState } from "preact/hooks";
import type { Participant } from "../../protocol";
import { Panel } from "../../ui/panel";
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
