import type { Board, Color, Point } from "../../../protocol";

/** A place on the grid, counted from 0 at the top left. */
export type Coords = { x: number; y: number };

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

export const COLORS: readonly Color[] = ["black", "white"];
export const MIN_SIZE = 2;
export const MAX_SIZE = COLUMNS.length;

export const other = (color: Color): Color => (color === "black" ? "white" : "black");

export const columnName = (x: number): string => COLUMNS.charAt(x);

export const pointAt = ({ x, y }: Coords, size: number): Point => `${columnName(x)}${size - y}`;

export const coordsOf = (point: Point, size: number): Coords => ({
  x: COLUMNS.indexOf(point.charAt(0)),
  y: size - Number(point.slice(1)),
});

export const onBoard = ({ x, y }: Coords, size: number): boolean =>
  x >= 0 && y >= 0 && x < size && y < size;

/** The point some steps away, stopping at the edge. */
export function shifted(point: Point, by: Coords, size: number): Point {
  const { x, y } = coordsOf(point, size);
  const within = (line: number) => Math.max(0, Math.min(size - 1, line));
  return pointAt({ x: within(x + by.x), y: within(y + by.y) }, size);
}

export function colorAt(board: Board, point: Point): Color | null {
  const { x, y } = coordsOf(point, board.length);
  const cell = board[y]?.[x];
  return cell === "X" ? "black" : cell === "O" ? "white" : null;
}

/** Every point that holds a colour. */
export function stonesOf(board: Board): { at: Point; color: Color }[] {
  return board.flatMap((row, y) =>
    [...row].flatMap((_, x) => {
      const at = pointAt({ x, y }, board.length);
      const color = colorAt(board, at);
      return color ? [{ at, color }] : [];
    }),
  );
}

export function neighbours(point: Point, size: number): Point[] {
  const { x, y } = coordsOf(point, size);
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ]
    .filter((coords) => onBoard(coords, size))
    .map((coords) => pointAt(coords, size));
}

/** Corners from 7 lines up, the centre where there is one, and sides from 15 lines up. */
export function starPoints(size: number): Coords[] {
  const edge = size >= 13 ? 3 : 2;
  const middle = (size - 1) / 2;
  const odd = size % 2 === 1;
  const lines = size < 7 ? [] : [edge, size - 1 - edge];
  if (odd && size >= 15) lines.push(middle);
  const stars = lines.flatMap((x) => lines.map((y) => ({ x, y })));
  // On 7 lines the centre would crowd the corners.
  if (odd && size >= 3 && size < 15 && size !== 7) stars.push({ x: middle, y: middle });
  return stars;
}
