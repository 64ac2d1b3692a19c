import type { GoView, Point } from "../../protocol";
import { colorAt, neighbours } from "./points";

export function isTerritory({ score }: GoView, at: Point): boolean {
  return !!score && colorAt(score.territory, at) !== null;
}

/**
 * The points connected to an empty one once the dead stones are off. Null unless one colour
 * surrounds them.
 */
export function surroundedRegion({ board, dead, size }: GoView, at: Point): Point[] | null {
  const region = new Set([at]);
  const walls = new Set<string>();
  for (const point of region) {
    for (const next of neighbours(point, size)) {
      const stone = dead.includes(next) ? null : colorAt(board, next);
      if (stone) walls.add(stone);
      else region.add(next);
    }
  }
  return walls.size === 1 ? [...region] : null;
}
