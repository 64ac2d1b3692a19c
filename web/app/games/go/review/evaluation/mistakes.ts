import type { Color, GoEvaluation, Move } from "../../../../protocol";

/** A smaller loss is within the noise of a short search. */
const MIN_LOSS = 2;
const MAX_LISTED = 3;

/** Black's lead as the player of this colour sees it. */
export const leadFor = (color: Color, lead: number): number => (color === "black" ? lead : -lead);

/**
 * The points that a move lost. KataGo's own choice loses none, even where the estimate then falls:
 * that only corrects the estimate before.
 */
export function lossOf(move: Move, before: GoEvaluation, after: GoEvaluation): number {
  const [best] = before.best;
  if (best?.at === move.at) return 0;
  return Math.max(0, leadFor(move.color, before.lead - after.lead));
}

/** One colour's few worst moves, the worst first. */
export function worstOf<T extends { move: Move; loss: number }>(moves: T[], color: Color): T[] {
  return moves
    .filter(({ move, loss }) => move.color === color && loss >= MIN_LOSS)
    .sort((one, next) => next.loss - one.loss)
    .slice(0, MAX_LISTED);
}
