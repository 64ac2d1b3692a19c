import type { BingoView, Variant } from "../../../protocol";

/** The free cell is written as this ball, which is never called. */
export const FREE = 0;

/** Stands in the calls for the answer to a clue, until the host reveals it. */
export const HIDDEN = 0;

/** The highest ball of each column of a card. */
const COLUMN_ENDS: Record<Variant, number[]> = {
  "75": [15, 30, 45, 60, 75],
  "90": [9, 19, 29, 39, 49, 59, 69, 79, 90],
  "80": [20, 40, 60, 80],
  "30": [10, 20, 30],
  words: [],
};
/** The styles have this many colours, which `data-column` chooses among. */
const COLOURS = 9;
/** Red, yellow, blue and silver, by tradition. */
const COLOURS_OF_80 = [1, 5, 0, 8];

/** What a room's balls are called, and where each belongs. */
export interface Balls {
  variant: Variant;
  /** How many are in this round's draw, less those that are wild. */
  count: number;
  /** Every ball, those of skipped columns too. */
  all: number[];
  skipped: ReadonlySet<number>;
  /** Words have none. Only 75-ball columns have a letter. */
  columns: { letter: string; colour: number; balls: number[] }[];
  colour(ball: number): number;
  letter(ball: number): string;
  /** As a card shows it: "7", or the word. */
  face(ball: number): string;
  /** As a caller says it: "B 7". */
  name(ball: number): string;
  /** The id of its picture, in picture bingo. */
  picture(ball: number): string | undefined;
}

/** The balls that count as called, after so many calls. */
export const calledBalls = ({ calls, wild_balls }: BingoView, count = calls.length) => [
  ...calls.slice(0, count),
  ...wild_balls,
];

type Game = Pick<BingoView, "variant"> &
  Partial<Pick<BingoView, "words" | "skipped" | "wild_balls" | "pictures">>;

export function ballsOf(game: Game): Balls {
  const { variant, words = [], skipped = [], wild_balls = [], pictures = [] } = game;
  const ends = COLUMN_ENDS[variant];
  const all = Array.from({ length: ends.at(-1) ?? words.length }, (_, index) => index + 1);
  const columns = ends.map((end, index) => ({
    letter: variant === "75" ? "BINGO".charAt(index) : "",
    colour: variant === "80" ? (COLOURS_OF_80[index] ?? 0) : index,
    balls: all.slice(ends[index - 1] ?? 0, end),
  }));
  const column = (ball: number) => columns[ends.findIndex((end) => ball <= end)];
  const letter = (ball: number) => column(ball)?.letter ?? "";
  const face = (ball: number) => (variant === "words" ? (words[ball - 1] ?? "") : `${ball}`);
  return {
    variant,
    count: all.length - skipped.length - wild_balls.length,
    all,
    skipped: new Set(skipped),
    columns,
    colour: (ball) => column(ball)?.colour ?? ball % COLOURS,
    letter,
    face,
    name: (ball) => `${letter(ball)} ${face(ball)}`.trim(),
    picture: (ball) => pictures[ball - 1] ?? undefined,
  };
}
