import type { Run } from "../../../../protocol";
import { errorText } from "../../../../text";
import type { BingoRoom } from "../../state";
import type { CardContent } from "../print/printed-card";
import { within } from "../runs";

const STRIP = 6;

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];

export interface PaperCard extends CardContent {
  serial: number;
  /** The number of the first ticket of its strip, in 90-ball. */
  strip: number | null;
}

/** Gives the cards, or why they could not be had. */
export async function fetchCards(room: BingoRoom, runs: Run[]): Promise<PaperCard[] | string> {
  const cards: PaperCard[] = [];
  for (const { first, last, set } of within(runs, room.you.peek().desk?.paper ?? [])) {
    const { answer, refused } = await room.ask({ kind: "paper", first, last });
    if (refused) return errorText(refused);
    if (answer?.kind !== "paper") continue;
    const { variant, words, pictures = [] } = answer;
    for (const [place, rows] of answer.cards.entries()) {
      const serial = first + place;
      const strip = variant === "90" ? serial - ((serial - set.first) % STRIP) : null;
      cards.push({ serial, rows, variant, words, pictures, strip });
    }
  }
  return cards;
}

/** A page holds one kind of card and, at six to a page, one strip. */
export function paginate(cards: PaperCard[], perPage: PerPage): PaperCard[][] {
  const pages: PaperCard[][] = [];
  for (const card of cards) {
    const page = pages.at(-1) ?? [];
    const belongs =
      page[0]?.variant === card.variant && (perPage !== STRIP || page[0].strip === card.strip);
    if (belongs && page.length < perPage) page.push(card);
    else pages.push([card]);
  }
  return pages;
}
