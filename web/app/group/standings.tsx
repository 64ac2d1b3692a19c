import type { Ranking } from "../protocol";
import type { GroupRoom } from "./state";
import { t } from "./text";
import { usePolled } from "./use-polled";

const POLL_MS = 2_000;

export const useStandings = (room: GroupRoom) =>
  usePolled(room, { kind: "standings" }, POLL_MS)?.people;

export function Standings({ people, most }: { people: Ranking[]; most: number }) {
  const hasPoints = people.some(({ points }) => points > 0);
  const hasLadder = people.some(({ passed }) => passed > 0);
  const scoreOf = ({ points, passed, wins }: Ranking) =>
    hasPoints ? t.points(points) : hasLadder ? t.standings.passed(passed) : t.standings.wins(wins);
  const hasBrokenTie = people.slice(1, most).some(({ points, rank }, at) => {
    const above = people[at];
    return hasPoints && points === above?.points && rank !== above.rank;
  });
  return (
    <section class="group-standings" aria-label={t.standings.title}>
      <ol data-many={people.length > 12}>
        {people.slice(0, most).map((person) => (
          <li key={person.player}>
            <b>{person.rank}</b> <bdi>{person.name}</bdi> <span>{scoreOf(person)}</span>
          </li>
        ))}
      </ol>
      {people.length > most && <p>{t.standings.more(people.length - most)}</p>}
      {hasBrokenTie && <p>{t.standings.ties}</p>}
    </section>
  );
}
