import type { BingoView } from "../../../protocol";
import { joinParts } from "../../../text";
import { Ball } from "../board/ball";
import { LatestClue } from "../board/clues";
import { rewardText, ToWin, wildText } from "../patterns/pattern";
import { t as patterns } from "../patterns/text";
import { PrizeBoard } from "../prizes/prize-board";
import { freshWinners, namesOf, prizeName, whoWon, winnersOf } from "../prizes/wins";
import { ballsOf } from "../rules/balls";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { isEmoji, lettersWide } from "../typography/font-size";
import { nicknameOf } from "./voice";

const RECENT = 4;
/** A longer label in the status would push the cards down. */
const MAX_LABEL = 24;

function status(view: BingoView, balls: number): string {
  if (view.phase === "waiting") return t.lobby.waiting(view.host.name);
  if (view.held) return t.caller.held;
  if (view.tie_until !== null) return t.caller.tie;
  const fresh = freshWinners(view);
  if (fresh[0]) return `${whoWon(fresh)} ${prizeName(view, fresh[0].prize, MAX_LABEL)}`;
  if (view.caller === "none") return t.caller.none;
  if (view.calls.length === balls) return view.variant === "words" ? t.caller.last : t.caller.empty;
  if (view.paused) return t.caller.paused;
  const won = namesOf(winnersOf(view, view.prize)).length;
  if (won > 0) return t.caller.playOn(won, view.winners_per_prize);
  return view.calls.length === 0 ? t.caller.eyesDown : t.caller.call(view.calls.length, balls);
}

/** A status of more letters than this leaves no room on a phone for the earlier balls. */
const SHORT_STATUS = 20;

/** Fills while the timed caller waits. */
function Countdown({ ms }: { ms: number }) {
  return (
    <svg class="bingo-countdown" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="48" pathLength={1} style={{ animationDuration: `${ms}ms` }} />
    </svg>
  );
}

const rewardsOf = (view: BingoView) =>
  view.prizes.map((prize) => joinParts(rewardText(prize), wildText(view)));

/** The prize's label. The others take up space unseen, so that a new prize moves no card. */
function Rewards({ view }: { view: BingoView }) {
  const labels = rewardsOf(view);
  const label = labels[view.prize];
  // Beside a winner's name, a bare amount would be taken for what they won.
  const isNext = freshWinners(view).some((win) => win.prize < view.prize);
  return (
    <p class="bingo-rewards">
      {labels.map((it, prize) => (
        <bdi key={prize} class="bingo-reward" data-label={prize && it ? patterns.next(it) : it} />
      ))}
      <bdi class="bingo-reward">{label && isNext ? patterns.next(label) : label}</bdi>
    </p>
  );
}

/** The latest ball, those before it and the pattern: a `strip` above cards, or a whole `stage`. */
export function Caller({ room, size }: { room: BingoRoom; size: "strip" | "stage" }) {
  const view = room.view.value;
  const balls = ballsOf(view);
  const [latest, ...before] = view.calls.slice(-RECENT - 1).reverse();
  const calling = view.phase === "calling" && view.calls.length < balls.count;
  const stopped = view.paused || view.held || view.tie_until !== null;
  // Hide the countdown after a win, when the server waits longer than the usual interval.
  const running = calling && !stopped && freshWinners(view).length === 0 && room.online;
  // In a strip, a winner and their prize need the room of the earlier balls.
  const isCrowded = size === "strip" && freshWinners(view).length > 0;
  const nickname = latest !== undefined && nicknameOf(view.variant, latest);
  const hasBalls = view.caller !== "none" && !view.has_clues;
  const isAnyOrder = view.prize_order === "any";
  const plaque =
    hasBalls &&
    latest !== undefined &&
    view.variant === "words" &&
    !isEmoji(balls.face(latest)) &&
    !balls.picture(latest);
  const said = status(view, balls.count);
  const labelled = !isAnyOrder && rewardsOf(view).some(Boolean);
  return (
    <section
      class={`bingo-caller ${size}`}
      data-variant={view.variant}
      data-no-balls={!hasBalls || undefined}
      data-pictured={view.pictures.length > 0 || undefined}
      data-plaque={plaque || undefined}
      data-labelled={labelled || undefined}
      aria-label={t.caller.label}
    >
      {hasBalls && (
        <div class="bingo-latest">
          {running && view.interval_ms !== null && (
            <Countdown key={`wait ${view.calls.length}`} ms={view.interval_ms} />
          )}
          {latest === undefined ? (
            <span class="bingo-cup" aria-hidden="true">
              ?
            </span>
          ) : (
            <p key={latest}>
              <span class="visually-hidden">{t.caller.latest}</span>
              <Ball ball={latest} balls={balls} />
            </p>
          )}
        </div>
      )}
      <div class="bingo-recent" data-long={lettersWide(said) > SHORT_STATUS || undefined}>
        {nickname && <p class="bingo-nickname">{nickname}</p>}
        {latest !== undefined && hasBalls && balls.picture(latest) && (
          <p class="bingo-nickname" dir="auto" aria-hidden="true">
            {balls.face(latest)}
          </p>
        )}
        <p class="bingo-status">{said}</p>
        {view.has_clues && <LatestClue view={view} />}
        {hasBalls && before.length > 0 && !isCrowded && (
          <ol key={latest} aria-label={t.caller.before}>
            {before.map((ball) => (
              <li key={ball}>
                <Ball ball={ball} balls={balls} />
              </li>
            ))}
          </ol>
        )}
      </div>
      {isAnyOrder ? <PrizeBoard view={view} /> : <ToWin view={view} reward={!labelled} />}
      {labelled && <Rewards view={view} />}
    </section>
  );
}
