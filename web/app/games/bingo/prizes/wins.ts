import type { BingoView, Winner } from "../../../protocol";
import { joinParts, shownName } from "../../../text";
import { patternText } from "../patterns/pattern";
import { t } from "../text";

/** A crowd may share a prize: this many are named and shown, and the rest counted. */
export const MAX_SHOWN = 4;

export const winnersOf = (view: BingoView, prize: number) =>
  view.winners.filter((winner) => winner.prize === prize);

/** The winners of the prize last won, until the next ball is called. */
export function freshWinners(view: BingoView): Winner[] {
  const fresh = view.winners.filter(({ calls }) => calls === view.calls.length);
  return fresh.filter(({ prize }) => prize === fresh.at(-1)?.prize);
}

export const paperName = ({ card, book }: Winner) =>
  book ? t.win.book(book) : t.win.paperCard(card);

export const nameOf = (winner: Winner) => shownName(winner) || paperName(winner);

/** What a winner gets, with the jackpot if they won it. Empty if the host has not said. */
export function labelWon(view: BingoView, winner: Winner): string {
  const { label, jackpot } = view.prizes[winner.prize] ?? {};
  return joinParts(label, winner.jackpot && t.win.jackpot(jackpot?.label ?? ""));
}

/** One name for each person, however many of their cards won. */
export function namesOf(winners: Winner[]): string[] {
  return [
    ...new Map(winners.map((won) => [won.player ?? won.book ?? won.card, nameOf(won)])).values(),
  ];
}

export function whoWon(winners: Winner[]): string {
  const names = namesOf(winners);
  return t.win.names(names.slice(0, MAX_SHOWN), Math.max(0, names.length - MAX_SHOWN));
}

export const patternName = (view: BingoView, prize: number) =>
  patternText(view.prizes[prize], view.variant).name;

/** Such as "Prize 2: The hamper". With no label, or one over `maxLabel`, it names the pattern. */
export function prizeName(view: BingoView, prize: number, maxLabel = Infinity): string {
  const label = view.prizes[prize]?.label;
  const name = label && label.length <= maxLabel ? label : patternName(view, prize);
  return t.win.prize(name, view.prizes.length > 1 ? prize + 1 : null);
}

export function howWon(view: BingoView, { prize, pattern, calls }: Winner): string {
  const { name } = patternText(pattern ? { pattern } : view.prizes[prize], view.variant);
  return view.caller === "none" ? name : t.win.how(name, calls);
}
