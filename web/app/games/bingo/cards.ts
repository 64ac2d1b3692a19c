import type { Action, BingoView, Card, HeldCard } from "../../protocol";
import { FREE } from "./balls";

export const hasCell = (mask: number, cell: number) => ((mask >>> cell) & 1) === 1;

/** The way to win that is nearest, and how many of its cells are still open. */
export interface Nearest {
  mask: number;
  toGo: number;
}

/** The free cell counts as covered, marked or not. */
export function nearest(rows: Card, covered: ReadonlySet<number>, masks: number[]): Nearest {
  const open = rows
    .flat()
    .flatMap((ball, cell) => (ball === null || ball === FREE || covered.has(ball) ? [] : cell));
  return masks
    .map((mask) => ({ mask, toGo: open.filter((cell) => hasCell(mask, cell)).length }))
    .reduce((best, way) => (way.toGo < best.toGo ? way : best), { mask: 0, toGo: Infinity });
}

/** A card as its player sees it. */
export interface PlayedCard extends Nearest {
  serial: number;
  rows: Card;
  late: boolean;
  /** With the taps that the server has not answered yet. */
  marks: ReadonlySet<number>;
  /** Its marks cover the pattern, and it may claim the prize. */
  complete: boolean;
}

export function played(card: HeldCard, view: BingoView, pending: readonly Action[]): PlayedCard {
  const marks = new Set(card.marks);
  for (const action of pending) {
    if (action.kind !== "mark" || action.card !== card.serial) continue;
    if (action.marked) marks.add(action.ball);
    else marks.delete(action.ball);
  }
  const way = nearest(card.rows, marks, view.masks[view.prize] ?? []);
  const complete = way.toGo === 0 && view.phase === "calling" && !card.late;
  return { ...card, ...way, marks, complete };
}

/** One button serves every card: it claims a true winner, or else the card that looks most like one. */
export function cardToClaim(cards: PlayedCard[], view: BingoView): PlayedCard | undefined {
  const calls = new Set(view.calls);
  const masks = view.masks[view.prize] ?? [];
  const won = (card: PlayedCard) =>
    view.winners.some((winner) => winner.prize === view.prize && winner.card === card.serial);
  const ranked = cards
    .filter((card) => !card.late && !won(card))
    .map((card) => ({ card, uncalled: nearest(card.rows, calls, masks).toGo }))
    .sort((a, b) => a.card.toGo - b.card.toGo || a.uncalled - b.uncalled);
  return (ranked.find(({ uncalled }) => uncalled === 0) ?? ranked[0])?.card;
}
