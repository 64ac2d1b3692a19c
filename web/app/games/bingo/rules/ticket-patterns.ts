// The patterns whose cells differ from one 90-ball ticket to another.
import type { Card, Pattern, Prize, Variant } from "../../../protocol";

export const TICKET_PATTERNS: Pattern[] = ["early_five", "four_corners"];

/** For the pictures of those patterns, and the preview of a card. */
export const SAMPLE_TICKET: Card = [
  [4, null, 23, null, 41, null, 62, null, 85],
  [null, 12, null, 35, 47, 53, null, 76, null],
  [9, null, 28, 38, null, null, 67, null, 90],
];
const SAMPLE_CALLS = [23, 12, 47, 67, 85];

/** Mirrors `Pattern::mask_on` in the rules crate. `calls` are in order. */
export function ticketMask(pattern: Pattern, rows = SAMPLE_TICKET, calls = SAMPLE_CALLS): number {
  const cells = rows.flat();
  const numbers = (row: Card[number] = []) => row.filter((ball) => ball !== null);
  const ends = (row?: Card[number]) => [numbers(row)[0], numbers(row).at(-1)];
  const inTurn = new Set([...calls.filter((ball) => cells.includes(ball)), ...numbers(cells)]);
  const balls =
    pattern === "early_five" ? [...inTurn].slice(0, 5) : [...ends(rows[0]), ...ends(rows.at(-1))];
  return cells.reduce<number>(
    (mask, ball, cell) => (ball !== null && balls.includes(ball) ? mask | (1 << cell) : mask),
    0,
  );
}

export const ticketPatternsOf = (prize: Prize | undefined, variant: Variant): Pattern[] =>
  prize && variant === "90"
    ? [prize, ...(prize.or ?? [])]
        .map(({ pattern }) => pattern)
        .filter((pattern) => TICKET_PATTERNS.includes(pattern))
    : [];
