// What happens between games: an interval, or the raffle.

import type { BingoView, Intermission, RaffleWinner } from "../../../protocol";
import { shownName } from "../../../text";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { useSecondsUntil } from "./countdown";

export const raffleName = (won: RaffleWinner) =>
  won.ticket === null ? shownName(won) : t.raffle.ticket(won.ticket);

export const shownRaffle = (view: BingoView) =>
  view.shows_raffle ? view.raffle.at(-1) : undefined;

export const hasInterlude = (view: BingoView) => view.shows_raffle || view.intermission !== null;

function Interval({ room, interval }: { room: BingoRoom; interval: Intermission }) {
  const left = useSecondsUntil(room, interval.until);
  return (
    <div class="bingo-interlude">
      <h2 class="bingo-label">{t.interval.title}</h2>
      <strong role="timer" data-words={left === 0 || undefined}>
        {left > 0 ? `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}` : t.interval.over}
      </strong>
      {interval.message && <p dir="auto">{interval.message}</p>}
    </div>
  );
}

/** `me` is the reader's player id, unless the page is for everyone. */
export function Interlude({ room, me }: { room: BingoRoom; me?: string | null }) {
  const view = room.view.value;
  const won = shownRaffle(view);
  if (!won) return view.intermission && <Interval room={room} interval={view.intermission} />;
  return (
    <div class="bingo-interlude" key={view.raffle.length}>
      <h2 class="bingo-label">{t.raffle.title}</h2>
      <strong dir="auto" data-words>
        {me && won.player === me ? t.win.you : raffleName(won)}
      </strong>
      {won.label && <p dir="auto">{won.label}</p>}
    </div>
  );
}
