import type { Board, GoMark, GoSymbol, Point } from "../../../protocol";
import { colorAt } from "../rules/points";
import { overlayViewBox, translateTo } from "./overlay";
import { t } from "./text";

export const SHAPES = {
  triangle: "M0-12.5 11 7H-11z",
  square: "M-9.5-9.5h19v19h-19z",
  circle: "M-10.5 0a10.5 10.5 0 0 0 21 0a10.5 10.5 0 0 0-21 0",
  cross: "M-9-9 9 9M9-9-9 9",
};

const nameOf = (symbol: GoSymbol) => (typeof symbol === "object" ? symbol.label : t.tools[symbol]);

export const describeMarks = (marks: GoMark[], point: Point): string[] =>
  marks.filter(({ at }) => at === point).map(({ symbol }) => nameOf(symbol));

const fontSize = (label: string) => Math.max(10, Math.min(23, 52 / [...label].length));

type Props = { board: Board; marks: GoMark[]; newest?: Point | null };

/** A layer over a board. */
export function Marks({ board, marks, newest }: Props) {
  return (
    <svg class="review-marks" viewBox={overlayViewBox(board.length)} aria-hidden="true">
      {marks.map(({ at, symbol }, index) => {
        const on = colorAt(board, at) ?? "empty";
        return (
          <g
            key={index}
            transform={translateTo(at, board.length)}
            data-at={at}
            data-on={on}
            data-newest={at === newest}
            data-symbol={typeof symbol === "object" ? "label" : symbol}
          >
            {on === "empty" && <circle r="15" />}
            {typeof symbol === "object" ? (
              <text dy="0.35em" font-size={fontSize(symbol.label)}>
                {symbol.label}
              </text>
            ) : (
              <path d={SHAPES[symbol]} />
            )}
          </g>
        );
      })}
    </svg>
  );
}
