import type { Action, BingoView, Card, HeldCard, Variant } from "../../../protocol";
import { calledBalls, FREE, HIDDEN } from "./balls";
import { ticketMask, ticketPatternsOf } from "./ticket-patterns";

export const hasCell = (mask: number, cell: number) => ((mask >>> cell) & 1) === 1;

/** The way to win that is nearest, and how many of its cells are still open. */
interface Nearest {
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

/** The ways to win a prize. Without a card, those that depend on it are drawn on a sample. */
export const masksFor = (view: BingoView, prize: number, rows?: Card, covered?: number[]) => [
  ...(view.masks[prize] ?? []),
  ...ticketPatternsOf(view.prizes[prize], view.variant).map((it) => ticketMask(it, rows, covered)),
];

/** The prizes that are played for and that this card has not won. */
function prizesLeft(serial: number, view: BingoView): number[] {
  const inPlay = view.open_prizes.length > 0 ? view.open_prizes : [view.prize];
  return inPlay.filter(
    (it) => !view.winners.some((win) => win.prize === it && win.card === serial),
  );
}

/**
 * The nearest way in which a card can still win. Under the latest-ball rule, one completed by
 * earlier calls no longer counts. Wild numbers come with the first ball.
 */
function nearestWay(card: Pick<HeldCard, "serial" | "rows">, view: BingoView, covered: number[]) {
  const { serial, rows } = card;
  const left = prizesLeft(serial, view);
  const prizes = left.length > 0 ? left : [view.prize];
  const masks = prizes.flatMap((prize) => masksFor(view, prize, rows, covered));
  const earlier = new Set(view.calls.length > 1 ? calledBalls(view, view.calls.length - 1) : []);
  const isOpen = (mask: number) => nearest(rows, earlier, [mask]).toGo > 0;
  return nearest(rows, new Set(covered), view.needs_latest_ball ? masks.filter(isOpen) : masks);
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
  /** It has won every prize that is being played for. */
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
  // Wild numbers are marked automatically, since they can cover half a card at once.
  return new Set([...marks, ...view.wild_balls]);
}

export function played(card: HeldCard, view: BingoView, pending: readonly Action[]): PlayedCard {
  const marks = marksOn(card, view, pending);
  const way = nearestWay(card, view, [...marks]);
  const won = prizesLeft(card.serial, view).length === 0;
  const isUnderWay = view.phase === "calling" && (view.calls.length > 0 || view.caller === "none");
  const complete = way.toGo === 0 && isUnderWay && !card.late && !won;
  return { ...card, ...way, marks, won, complete };
}

/** Whether the calls cannot say if a card has won: there are none, or their answers are hidden. */
export const isByMarks = (view: BingoView) => view.caller === "none" || view.calls.includes(HIDDEN);

/** How many more balls a card needs: by the calls where they can say, whatever its marks are. */
export const uncalledOn = (card: PlayedCard, view: BingoView) =>
  isByMarks(view) ? card.toGo : nearestWay(card, view, calledBalls(view)).toGo;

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
