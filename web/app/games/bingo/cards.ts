import type { Action, BingoView, Card, HeldCard, Variant } from "../../protocol";
import { calledBalls, FREE } from "./balls";

export const hasCell = (mask: number, cell: number) => ((mask >>> cell) & 1) === 1;

/** The way to win that is nearest, and how many of its cells are still open. */
export interface Nearest {
  mask: number;
  toGo: number;
}

/** The free cell counts as covered, marked or not. */
function nearest(rows: Card, covered: ReadonlySet<number>, masks: number[]): Nearest {
  const open = rows
    .flat()
    .flatMap((ball, cell) => (ball === null || ball === FREE || covered.has(ball) ? [] : cell));
  return masks
    .map((mask) => ({ mask, toGo: open.filter((cell) => hasCell(mask, cell)).length }))
    .reduce((best, way) => (way.toGo < best.toGo ? way : best), { mask: 0, toGo: Infinity });
}

/**
 * The masks that a card can still win with. Under the latest-ball rule, one completed by earlier
 * calls no longer counts. Wild numbers come with the first ball.
 */
function waysFor(rows: Card, view: BingoView): number[] {
  const masks = view.masks[view.prize] ?? [];
  if (!view.needs_latest_ball) return masks;
  const earlier = new Set(view.calls.length > 1 ? calledBalls(view, view.calls.length - 1) : []);
  return masks.filter((mask) => nearest(rows, earlier, [mask]).toGo > 0);
}

/** A card as its player sees it. With no way left to win, `toGo` is infinite. */
export interface PlayedCard extends Nearest {
  serial: number;
  rows: Card;
  late: boolean;
  /**
   * Includes taps that the server has not confirmed. With automatic marking, these are the calls.
   */
  marks: ReadonlySet<number>;
  /** It has won the prize that is being played for. */
  won: boolean;
  /** Its marks cover the pattern, and it may claim the prize. */
  complete: boolean;
}

function marksOn(card: HeldCard, view: BingoView, pending: readonly Action[]): Set<number> {
  if (view.auto_mark) return new Set([FREE, ...calledBalls(view)]);
  const marks = new Set(card.marks);
  for (const action of pending) {
    if (action.kind !== "mark" || action.card !== card.serial) continue;
    if (action.marked) marks.add(action.ball);
    else marks.delete(action.ball);
  }
  // Nobody could mark half a card before the next ball.
  return new Set([...marks, ...view.wild_balls]);
}

export function played(card: HeldCard, view: BingoView, pending: readonly Action[]): PlayedCard {
  const marks = marksOn(card, view, pending);
  const way = nearest(card.rows, marks, waysFor(card.rows, view));
  const won = view.winners.some((win) => win.prize === view.prize && win.card === card.serial);
  const isUnderWay = view.phase === "calling" && view.calls.length > 0;
  const complete = way.toGo === 0 && isUnderWay && !card.late && !won;
  return { ...card, ...way, marks, won, complete };
}

/** How many more balls a card needs, whatever its marks say. */
export const uncalledOn = ({ rows }: PlayedCard, view: BingoView) =>
  nearest(rows, new Set(calledBalls(view)), waysFor(rows, view)).toGo;

/**
 * Picks the card for the single Bingo button: one that has really won, or else the one closest to
 * winning.
 */
export function cardToClaim(cards: PlayedCard[], view: BingoView): PlayedCard | undefined {
  const ranked = cards
    .filter((card) => !card.late && !card.won)
    .map((card) => ({ card, uncalled: uncalledOn(card, view) }))
    .sort((a, b) => a.card.toGo - b.card.toGo || a.uncalled - b.uncalled);
  return (ranked.find(({ uncalled }) => uncalled === 0) ?? ranked[0])?.card;
}

/** The rows and columns of a game's cards. */
export function gridOf({ variant, size }: { variant: Variant; size: number }) {
  return variant === "90" ? { rows: 3, columns: 9 } : { rows: size, columns: size };
}
