import { play, sounds } from "../../../browser/sound";
import { errorText } from "../../../text";
import { Button, IconButton } from "../../../ui/button";
import { useScopedState } from "../../../ui/scope";
import { toast } from "../../../ui/toast";
import { useSecondsUntil } from "../event/countdown";
import { type Balls, calledBalls } from "../rules/balls";
import { cardToClaim, isByMarks, type PlayedCard, uncalledOn } from "../rules/cards";
import type { BingoRoom } from "../state";
import { t } from "../text";

/** More missing balls than this are counted, not named. */
const MAX_NAMED = 5;

/** The balls that a card lacked when it was claimed. */
interface Shortfall {
  serial: number;
  balls: number[];
}

export function useClaim(room: BingoRoom, cards: PlayedCard[]) {
  const view = room.view.value;
  const card = cardToClaim(cards, view);
  const wait = useSecondsUntil(room, room.you.value.wait_until);
  const isWinning = card !== undefined && uncalledOn(card, view) === 0;
  // A winner who presses again before the next ball does not mean to claim the next prize.
  const hasJustWon =
    !isWinning &&
    view.caller !== "none" &&
    view.winners.some((won) => won.player === room.player.value && won.calls === view.calls.length);
  const scope = [view.round, view.prize, view.phase, isWinning, cards.length].join();
  const [refusal, setRefusal] = useScopedState<Shortfall | null>(scope, null);
  const dismiss = () => setRefusal(null);

  const send = async () => {
    if (!card || wait > 0 || hasJustWon) return;
    dismiss();
    // The server would let a guest who has not found the answers win by pressing after every clue.
    if (isByMarks(view) && !isWinning) return toast(t.hand.markFirst);
    const refused = await room.act({ kind: "claim", card: card.serial });
    if (!refused || refused.code === "not_in_room") return;
    play(sounds.refused);
    if (refused.missing) setRefusal({ serial: card.serial, balls: refused.missing });
    else toast(errorText(refused, { ...t.errors, ...(view.has_clues && t.clues.errors) }), "error");
  };

  // Keep the message accurate by dropping balls that have been called since the claim.
  const balls = refusal?.balls.filter((ball) => !calledBalls(view).includes(ball)) ?? [];
  const shortfall = refusal && balls.length > 0 ? { serial: refusal.serial, balls } : null;
  const busy = room.isPending("claim");
  return { card, wait, hasJustWon, shortfall, busy, send, dismiss };
}

export function ClaimBar({ claim, balls }: { claim: ReturnType<typeof useClaim>; balls: Balls }) {
  const { card, wait, hasJustWon, shortfall, busy, send, dismiss } = claim;
  const isReady = card?.complete && wait === 0 && !hasJustWon;
  // A ball's letter and number stay on one line.
  const named = shortfall?.balls
    .slice(0, MAX_NAMED)
    .map((ball) => (balls.letter(ball) ? `${balls.letter(ball)}\xa0${ball}` : balls.name(ball)));
  return (
    <div class="bingo-claim">
      <div role="alert">
        {shortfall && named && (
          <div class="bingo-shortfall">
            <p>{t.hand.missing(shortfall.serial, named, shortfall.balls.length - named.length)}</p>
            <IconButton icon="close" label={t.hand.dismiss} onClick={dismiss} />
          </div>
        )}
      </div>
      <Button
        class={isReady ? "bingo-claim-button ready" : "bingo-claim-button"}
        busy={busy}
        aria-disabled={busy || wait > 0 || hasJustWon || undefined}
        onClick={send}
      >
        {hasJustWon ? t.win.you : wait > 0 ? t.hand.wait(wait) : t.hand.bingo}
      </Button>
    </div>
  );
}
