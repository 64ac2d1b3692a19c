import { useEffect, useState } from "preact/hooks";
import type { BingoView } from "../../protocol";
import { hasCell } from "./cards";
import { patternOf } from "./state";
import { t } from "./text";

const VARIANT_MS = 1_400;
/** Prime to every count of lines, so that rows, columns and diagonals take turns. */
const STRIDE = 7;

/** Shows each way to win in turn, and holds still for those who ask for less motion. */
export function PatternPicture(props: { masks: number[]; rows?: number; columns?: number }) {
  const { masks, rows = 5, columns = 5 } = props;
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (masks.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stride = masks.length % STRIDE === 0 ? 1 : STRIDE;
    const timer = setInterval(() => setTurn((turn) => turn + stride), VARIANT_MS);
    return () => clearInterval(timer);
  }, [masks.length]);
  const mask = masks[turn % masks.length] ?? 0;
  return (
    <span class="bingo-picture" style={{ "--columns": columns }} aria-hidden="true">
      {Array.from({ length: rows * columns }, (_, cell) => (
        <i key={cell} class={hasCell(mask, cell) ? "on" : undefined} />
      ))}
    </span>
  );
}

/** The pattern of the prize being played for. */
export function ToWin({ view }: { view: BingoView }) {
  const { name, how } = t.patterns[patternOf(view)];
  const prizes = view.prizes.length;
  return (
    <div class="bingo-to-win" title={how}>
      <PatternPicture masks={view.masks[view.prize] ?? []} />
      <p>
        <span class="bingo-label">{prizes > 1 ? t.prizeOf(view.prize + 1, prizes) : t.toWin}</span>{" "}
        <strong>{name}</strong> <span class="bingo-how">{how}</span>
      </p>
    </div>
  );
}
