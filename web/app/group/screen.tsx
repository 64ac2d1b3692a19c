import { useWakeLock } from "../browser/wake-lock";
import type { Ranking } from "../protocol";
import { useInvitation } from "../room/invitation";
import { QrCode } from "../room/qr-code";
import { Link, route } from "../shell/router";
import { t as shell } from "../text";
import { Button } from "../ui/button";
import { useDraft } from "../ui/draft";
import { type GroupRoom, titleOf } from "./state";
import { t } from "./text";
import { usePolled } from "./use-polled";

const POLL_MS = 2_000;

/** As many as can be read from the back of a room. */
const MAX_ON_SCREEN = 36;

function Standings({ people, most }: { people: Ranking[]; most: number }) {
  const hasPoints = people.some(({ points }) => points > 0);
  const hasLadder = people.some(({ passed }) => passed > 0);
  const scoreOf = ({ points, passed, wins }: Ranking) =>
    hasPoints ? t.points(points) : hasLadder ? t.standings.passed(passed) : t.standings.wins(wins);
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
    </section>
  );
}

function Invitation({ code, count }: { code: string; count: number | undefined }) {
  const invite = useInvitation(code);
  if (!invite) return null;
  return (
    <div class="group-screen-invitation">
      <QrCode text={invite.url} label={shell.invitation.qr} />
      <div>
        <p>{t.screen.scan}</p>
        <p class="group-screen-address">{invite.root.replace(/^http:\/\//, "")}</p>
        <p>{shell.invitation.code}</p>
        <strong class="room-code" translate={false}>
          {code}
        </strong>
        {count !== undefined && <p role="status">{t.screen.joined(count)}</p>}
      </div>
    </div>
  );
}

/** For the projector: how to join, or the standings. At `watch` it is a page of standings. */
export default function Screen({ room }: { room: GroupRoom }) {
  const view = room.view.value;
  const people = usePolled(room, { kind: "standings" }, POLL_MS)?.people;
  const [showsStandings, setShowsStandings] = useDraft(`group.screen.${room.code}`, false);
  const at = route.value;
  useWakeLock();
  if (at.page === "room" && at.subPage === "watch") {
    return (
      <div class="stack group-member">
        <h1>{t.standings.title}</h1>
        <Link to={`r/${room.code}`} class="button">
          {t.back}
        </Link>
        {people && <Standings people={people} most={people.length} />}
      </div>
    );
  }
  return (
    <div class="felt group-screen">
      <div class="row spread">
        <h1 dir="auto">{titleOf(view)}</h1>
        {showsStandings && <strong class="room-code">{room.code}</strong>}
        <Button size="small" onClick={() => setShowsStandings(!showsStandings)}>
          {showsStandings ? t.screen.showCode : t.screen.showStandings}
        </Button>
      </div>
      {showsStandings ? (
        people && <Standings people={people} most={MAX_ON_SCREEN} />
      ) : (
        <Invitation code={room.code} count={people?.length} />
      )}
    </div>
  );
}
