import { useEffect, useState } from "preact/hooks";
import type { BingoView, Pattern, Prize, Variant } from "../../protocol";
import { catalogue } from "../../text/catalogue";
import { gridOf } from "./cards";
import en from "./patterns/en";

const t = catalogue(en, { ja: () => import("./patterns/ja"), zh: () => import("./patterns/zh") });

const TURN_MS = 1_400;
/** Step through the masks by this many, so that the animation mixes rows, columns and diagonals. */
const STRIDE = 7;

interface PatternText {
  name: string;
  how: string;
}

/** What a prize's pattern is called in this game, and a sentence on how to win it. */
export function patternText(prize: Prize | undefined, variant: Variant): PatternText {
  const { pattern = "line", shape } = prize ?? {};
  const named: Record<Pattern, PatternText> = t.named;
  const onTickets: Partial<typeof named> = t.ticket;
  if (shape) return { ...named.custom, how: t.drawn(shape.rotate, shape.mirror, shape.anywhere) };
  if (variant === "30") return t.fullCard;
  return (variant === "90" && onTickets[pattern]) || named[pattern];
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
        <i key={cell} class={(mask >>> cell) & 1 ? "on" : undefined} />
      ))}
    </span>
  );
}

/** The picture of one of the round's prizes: by default, the one being played for. */
export function PrizePicture({ view, prize = view.prize }: { view: BingoView; prize?: number }) {
  return <PatternPicture masks={view.masks[prize] ?? []} {...gridOf(view)} />;
}

/** The prize being played for: its pattern, and what is won. */
export function ToWin({ view, reward = true }: { view: BingoView; reward?: boolean }) {
  const prize = view.prizes[view.prize];
  const { name, how } = patternText(prize, view.variant);
  const prizes = view.prizes.length;
  // An earlier prize's winner is on show until the next ball, and has not won this one.
  const isNext = view.winners.some(
    (won) => won.prize < view.prize && won.calls === view.calls.length,
  );
  return (
    <div class="bingo-to-win" title={how}>
      <PrizePicture view={view} />
      <p>
        <span class="bingo-label">{prizes > 1 ? t.prizeOf(view.prize + 1, prizes) : t.toWin}</span>{" "}
        <strong>{isNext ? t.next(name) : name}</strong>{" "}
        {reward && prize?.label && <bdi class="bingo-reward">{prize.label}</bdi>}{" "}
        <span class="bingo-how">{how}</span>
      </p>
    </div>
  );
}
