import type { GoView, Point } from "../../../protocol";
import { colorAt, neighbours, pointAt } from "./points";

export function isTerritory({ score }: GoView, at: Point): boolean {
  return !!score && colorAt(score.territory, at) !== null;
}

/** The points connected to one once the dead stones are off, and how many colours they touch. */
function flood({ board, dead, size }: GoView, at: Point): { points: Point[]; walls: number } {
  const region = new Set([at]);
  const walls = new Set<string>();
  for (const point of region) {
    for (const next of neighbours(point, size)) {
      const stone = dead.includes(next) ? null : colorAt(board, next);
      if (stone) walls.add(stone);
      else region.add(next);
    }
  }
  return { points: [...region], walls: walls.size };
}

/** The region of an empty point. Null unless one colour surrounds it. */
export function surroundedRegion(view: GoView, at: Point): Point[] | null {
  const { points, walls } = flood(view, at);
  return walls === 1 ? points : null;
}

/** Surrounded points that the server takes for false eyes or for eyes in seki. */
export function uncountedPoints(view: GoView): Point[] {
  const { board, dead, score, size, corrections } = view;
  if (!score) return [];
  const isSurrounded = new Map<Point, boolean>();
  const points = board.flatMap((row, y) => [...row].map((_, x) => pointAt({ x, y }, size)));
  return points.filter((at) => {
    const isOpen = !colorAt(board, at) || dead.includes(at);
    if (!isOpen || isTerritory(view, at) || corrections.neutral.includes(at)) return false;
    if (!isSurrounded.has(at)) {
      const { points, walls } = flood(view, at);
      for (const point of points) isSurrounded.set(point, walls === 1);
    }
    return isSurrounded.get(at);
  });
}
