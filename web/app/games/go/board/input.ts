// What the board of a game and the board for study share in reading the pointer and the keys.
import { type Coords, onBoard, pointAt } from "../rules/points";
import { frame } from "./grid";

/** The step on the grid for each arrow key. */
export const ARROW_KEYS: Record<string, Coords> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The point under the pointer, if any, on a board with coordinates. `step` is in pixels. */
export function locate({ clientX, clientY }: MouseEvent, board: Element | null, size: number) {
  const { left, top, width } = board?.getBoundingClientRect() ?? new DOMRect();
  const { margin, span } = frame(size, true);
  const step = width / span;
  const line = (pixels: number) => Math.round(pixels / step - margin);
  const coords = { x: line(clientX - left), y: line(clientY - top) };
  return { at: onBoard(coords, size) ? pointAt(coords, size) : null, step };
}
