import type { Color, Point } from "../../../../protocol";
import { colorAt, pointAt } from "../../rules/points";
import { t as go } from "../../text";
import { overlayViewBox, translateTo } from "../overlay";
import { toPlayAt } from "../tree";
import { leadFor } from "./mistakes";
import type { Results } from "./results";
import { t } from "./text";

/** The digit of a point that is nobody's. It is also the distance from there to a sure one. */
const NEUTRAL = 4;

type Hint = { at: Point; kind: "best" | "good" | "played"; loss: number };
type Owned = { at: Point; color: Color; certainty: number };

/** KataGo's moves and the one that was played, each with the points that it loses. */
function hintsOf(results: Results): Hint[] {
  const { node } = results.study;
  const best = results.of(node)?.best ?? [];
  const [first] = best;
  if (!first || !results.showsMoves.value) return [];
  const hints = best.flatMap(({ at, lead }, index): Hint[] => {
    const loss = Math.max(0, leadFor(toPlayAt(node), first.lead - lead));
    return at ? [{ at, kind: index === 0 ? "best" : "good", loss }] : [];
  });
  const played = results.playedNext;
  const at = played?.move.at;
  if (!at || at === first.at) return hints;
  return [...hints.filter((hint) => hint.at !== at), { at, kind: "played", loss: played.loss }];
}

/** The empty points and the dead stones that lean to one colour. */
function territoryOf(results: Results): Owned[] {
  const { node, board } = results.study;
  const rows = (results.showsTerritory.value && results.of(node)?.ownership) || [];
  return rows.flatMap((row, y) =>
    [...row].flatMap((digit, x) => {
      const lean = Number(digit) - NEUTRAL;
      const color: Color = lean > 0 ? "black" : "white";
      const at = pointAt({ x, y }, board.length);
      const certainty = Math.abs(lean) / NEUTRAL;
      return lean === 0 || colorAt(board, at) === color ? [] : [{ at, color, certainty }];
    }),
  );
}

/** What the layer shows on a point, for a screen reader. */
export const describe = (results: Results, point: Point): string[] => [
  ...hintsOf(results)
    .filter(({ at }) => at === point)
    .map(({ kind, loss }) => t.hints[kind](loss.toFixed(1))),
  ...territoryOf(results)
    .filter(({ at }) => at === point)
    .map(({ color }) => t.likely(go.colors[color])),
];

function labelOf({ kind, loss }: Hint): string {
  if (kind === "best") return "★";
  return loss < 0.5 ? "0" : `−${Math.round(loss)}`;
}

export function Layer({ results }: { results: Results }) {
  const size = results.study.board.length;
  return (
    <svg class="evaluation-layer" viewBox={overlayViewBox(size)} aria-hidden="true">
      {territoryOf(results).map(({ at, color, certainty }) => (
        <path
          key={at}
          transform={`${translateTo(at, size)} scale(${0.3 + 0.7 * certainty})`}
          data-at={at}
          data-owner={color}
          d="M-11-11h22v22h-22z"
        />
      ))}
      {hintsOf(results).map((hint) => (
        <g
          key={`hint ${hint.at}`}
          transform={translateTo(hint.at, size)}
          data-at={hint.at}
          data-hint={hint.kind}
        >
          <circle r="17.5" />
          <text dy="0.35em" font-size={labelOf(hint).length > 2 ? 15 : 20}>
            {labelOf(hint)}
          </text>
        </g>
      ))}
    </svg>
  );
}
