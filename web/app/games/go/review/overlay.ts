// The coordinates of an SVG layer that lies over the board.
import type { Point } from "../../../protocol";
import { frame } from "../board/grid";
import { coordsOf } from "../rules/points";

/** One step of the grid. Browsers round or refuse tiny font sizes, so a layer is drawn large. */
const STEP = 40;

export function overlayViewBox(size: number): string {
  const { margin, span } = frame(size, true);
  return [-margin, -margin, span, span].map((length) => length * STEP).join(" ");
}

export function translateTo(point: Point, size: number): string {
  const { x, y } = coordsOf(point, size);
  return `translate(${x * STEP} ${y * STEP})`;
}
