import type { Card, Run, Variant } from "../../../../protocol";
import { errorText } from "../../../../text";
import type { BingoRoom } from "../../state";
import { chunk } from "../print/chunk";
import { within } from "../runs";

export const PER_SHEET = [1, 2, 4] as const;
export type PerSheet = (typeof PER_SHEET)[number];

/** One game's page of one book. */
export interface Page {
  book: number;
  game: number;
  variant: Variant;
  words: string[];
  pictures: (string | null)[];
  cards: Card[];
}

type Book = Page[];

export async function fetchBooks(room: BingoRoom, runs: Run[]): Promise<Book[] | string> {
  const books: Book[] = [];
  for (const { first, last } of within(runs, room.you.peek().desk?.books ?? [])) {
    const { answer, refused } = await room.ask({ kind: "books", first, last });
    if (refused) return errorText(refused);
    if (answer?.kind !== "books") continue;
    for (let book = first; book <= last; book++)
      books.push(
        answer.pages.map(({ books, ...page }) => ({
          ...page,
          book,
          cards: books[book - first] ?? [],
        })),
      );
  }
  return books;
}

/**
 * The pages on each sheet. A sheet has the same game of several books, so that cutting through a
 * stack of sheets leaves whole books, each in order.
 */
export function collate(
  books: Book[],
  games: number[],
  perSheet: PerSheet,
): (Page | undefined)[][] {
  return chunk(books, perSheet).flatMap((stack) =>
    games.map((game) => stack.map((book) => book.find((page) => page.game === game))),
  );
}
