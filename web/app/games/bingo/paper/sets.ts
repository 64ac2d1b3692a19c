import type { Run } from "../../../protocol";
import { currentGame } from "../event";
import type { BingoRoom } from "../state";

/** The most cards that the server makes for one request. */
export const MAX_AT_ONCE = 3_000;

interface PrintedSet extends Run {
  isBooks: boolean;
  /** Whether it can play in the current game. */
  fits: boolean;
}

/** The room's sets of paper cards and of books, which share one series of numbers. */
export function printedSets(room: BingoRoom): PrintedSet[] {
  const { paper = [], books = [] } = room.you.value.desk ?? {};
  const game = currentGame(room.view.value)?.id ?? -1;
  return [
    ...paper.map((set) => ({ ...set, isBooks: false })),
    ...books.map((set) => ({ ...set, isBooks: true, fits: set.games.includes(game) })),
  ];
}
