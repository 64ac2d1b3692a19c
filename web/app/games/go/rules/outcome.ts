import type { Color, Outcome } from "../../../protocol";

export function winnerOf(result: Outcome): Color | null {
  return result.startsWith("B+") ? "black" : result.startsWith("W+") ? "white" : null;
}
