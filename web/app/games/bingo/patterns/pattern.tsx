import { useEffect, useState } from "preact/hooks";
import type { BingoView, Prize, Variant } from "../../../protocol";
import { joinParts } from "../../../text";
import { gridOf, hasCell, masksFor } from "../rules/cards";
import { nameIn, type PatternText } from "./name";
import { t } from "./text";

const TURN_MS = 1_400;
/** Step through the masks by this many, so that the animation mixes rows, columns and diagonals. */
const STRIDE = 7;

/** What a prize's pattern is called in this game, and a sentence on how to win it. */
export function patternText(prize: Prize | undefined, variant: Variant): PatternText {
  if (prize?.or?.length) {
    const each = [{ ...prize, or: [] }, ...prize.or].map((one) => patternText(one, variant));
    return { name: t.either(each.map(({ name }) => name)), how: t.eitherHow };
  }
  const { pattern = "line", shape } = prize ?? {};
  if (!shape) return nameIn(t, pattern, variant);
  return { ...t.named.custom, how: t.drawn(shape.rotate, shape.mirror, shape.anywhere) };
}

/** What is won, with any jackpot. Empty if the host has not said. */
export const rewardText = ({ label, jackpot }: Prize) =>
  joinParts(label, jackpot && t.jackpot(jackpot.calls, jackpot.label ?? ""));

/** Which numbers are wild, as far as that is known yet. Empty if none are. */
export function wildText({ wild, calls: [first] }: Pick<BingoView, "wild" | "calls">): string {
  if (!wild) return "";
  if (first === undefined || wild === "odd" || wild === "even") return t.wild[wild];
  if (wild === "last_digit") return t.endingIn(first % 10);
  return first % 2 === 1 ? t.wild.odd : t.wild.even;
}

/**
 * Shows each way to win in turn, and holds still for those who ask for less motion. Its width is
 * the CSS variable `--picture`.
 */
export function PatternPicture(props: { masks: number[]; rows?: number; columns?: number }) {
  const { masks, rows = 5, columns = rows } = props;
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    setTurn(0);
    if (masks.length < 2) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)");
    const stride = masks.length % STRIDE === 0 ? 1 : STRIDE;
    const timer = setInterval(
      () => setTurn((turn) => (still.matches ? 0 : turn + stride)),
      TURN_MS,
    );
    return () => clearInterval(timer);
  }, [masks.length, masks[0]]);
  const mask = masks[turn % masks.length] ?? 0;
  return (
    <span
      class={columns > rows ? "bingo-picture wide" : "bingo-picture"}
      style={{ "--columns": columns }}
      aria-hidden="true"
    >
      {Array.from({ length: rows * columns }, (_, cell) => (
        <i key={cell} class={hasCell(mask, cell) ? "on" : undefined} />
      ))}
    </span>
  );
}

/** The picture of one of the round's prizes: by default, the one being played for. */
export function PrizePicture({ view, prize = view.prize }: { view: BingoView; prize?: number }) {
  return <PatternPicture masks={masksFor(view, prize)} {...gridOf(view)} />;
}

/** The prize being played for: its pattern, and what is won. */
export function ToWin({ view, reward = true }: { view: BingoView; reward?: boolean }) {
  const prize = view.prizes[view.prize];
  const { name, how } = patternText(prize, view.variant);
  const won = prize && rewardText(prize);
  const prizes = view.prizes.length;
  // An earlier prize's winner is on show until the next ball, and has not won this one.
  const isNext = view.winners.some(
    (win) => win.prize < view.prize && win.calls === view.calls.length,
  );
  return (
    <div class="bingo-to-win" title={how}>
      <PrizePicture view={view} />
      <p>
        <span class="bingo-label">{prizes > 1 ? t.prizeOf(view.prize + 1, prizes) : t.toWin}</span>{" "}
        <strong>{isNext ? t.next(name) : name}</strong>{" "}
        {reward && won && <bdi class="bingo-reward">{won}</bdi>}{" "}
        <span class="bingo-how">{how}</span>
      </p>
    </div>
  );
}
