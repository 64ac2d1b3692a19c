import type { BingoView, Variant } from "../../protocol";

/** The free cell is written as this ball, which is never called. */
export const FREE = 0;

/** Each column of a card draws on one run of balls, and has a letter. */
const LAYOUTS: Record<Variant, { letters: string[]; run: number }> = {
  "75": { letters: [..."BINGO"], run: 15 },
};

/** What a room's balls are called, and where each belongs. */
export interface Balls {
  count: number;
  columns: { letter: string; balls: number[] }[];
  column(ball: number): number;
  letter(ball: number): string;
  /** As a caller says it: "B 7". */
  name(ball: number): string;
}

export function ballsOf({ variant }: Pick<BingoView, "variant">): Balls {
  const { letters, run } = LAYOUTS[variant];
  const column = (ball: number) => Math.floor((ball - 1) / run);
  const letter = (ball: number) => letters[column(ball)] ?? "";
  return {
    count: letters.length * run,
    columns: letters.map((letter, index) => ({
      letter,
      balls: Array.from({ length: run }, (_, i) => index * run + i + 1),
    })),
    column,
    letter,
    name: (ball) => `${letter(ball)} ${ball}`,
  };
}
