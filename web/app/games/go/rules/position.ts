import type { Board, ByColor, Color, Move, Point } from "../../../protocol";
import { colorAt, coordsOf, neighbours, other, stonesOf } from "./points";

export type Position = { board: Board; captures: ByColor<number> };

export const emptyBoard = (size: number): Board =>
  Array.from({ length: size }, () => ".".repeat(size));

export function put(board: Board, points: Point[], color: Color | null): Board {
  const cell = color === "black" ? "X" : color === "white" ? "O" : ".";
  const rows = [...board];
  for (const point of points) {
    const { x, y } = coordsOf(point, board.length);
    const row = rows[y];
    if (row) rows[y] = row.slice(0, x) + cell + row.slice(x + 1);
  }
  return rows;
}

/** The stones connected to the one at `point`. */
export function chainAt(board: Board, point: Point): Point[] {
  const color = colorAt(board, point);
  if (!color) return [];
  const chain = new Set([point]);
  for (const stone of chain) {
    for (const next of neighbours(stone, board.length))
      if (colorAt(board, next) === color) chain.add(next);
  }
  return [...chain];
}

function hasLiberty(board: Board, chain: Point[]): boolean {
  return chain.some((stone) =>
    neighbours(stone, board.length).some((next) => !colorAt(board, next)),
  );
}

export function chainsWithoutLiberties(board: Board): Point[][] {
  const seen = new Set<Point>();
  return stonesOf(board).flatMap(({ at }) => {
    if (seen.has(at)) return [];
    const chain = chainAt(board, at);
    for (const stone of chain) seen.add(stone);
    return hasLiberty(board, chain) ? [] : [chain];
  });
}

/** The position after a move that took these stones. */
export function afterMove(
  { board, captures }: Position,
  { color, at }: Move,
  captured: Point[],
): Position {
  if (!at) return { board, captures };
  const taker = captured.includes(at) ? other(color) : color;
  return {
    board: put(put(board, [at], color), captured, null),
    captures: { ...captures, [taker]: captures[taker] + captured.length },
  };
}

/**
 * What a move that the server allowed took off the board: the opponent's stones, or else its own.
 */
function capturedBy(before: Board, { color, at }: Move): Point[] {
  if (!at) return [];
  const board = put(before, [at], color);
  const deadChainAt = (point: Point) => {
    const chain = chainAt(board, point);
    return hasLiberty(board, chain) ? [] : chain;
  };
  const opposing = neighbours(at, board.length).filter(
    (next) => colorAt(board, next) === other(color),
  );
  const taken = new Set(opposing.flatMap(deadChainAt));
  return taken.size > 0 ? [...taken] : deadChainAt(at);
}

/** The position before the first move, and after each one. */
export function replay(start: Board, moves: Move[]): Position[] {
  let position: Position = { board: start, captures: { black: 0, white: 0 } };
  const positions = [position];
  for (const move of moves) {
    position = afterMove(position, move, capturedBy(position.board, move));
    positions.push(position);
  }
  return positions;
}
