import type { Color, GoRecord, GoSettings, Move, Start } from "../../../../protocol";
import { other } from "../../rules/points";
import { chainsWithoutLiberties, type Position, put } from "../../rules/position";
import { maxHandicap } from "../../rules/terms";

/** The server's limits on a game that starts from a position. */
const MAX_GIVEN_MOVES = 1500;
const MAX_KOMI = 625;

/** One position that the viewer can step to. */
type Frame = Position & {
  /** How many moves have been made. */
  number: number;
  move: Move | null;
  /** Stones were put down or lifted to get here, so moves alone do not lead to it. */
  setUp: boolean;
  toPlay: Color;
  comments: string[];
};

/**
 * The positions of a record. A step that leaves the board unchanged adds its comment to the
 * previous one.
 */
export function framesOf(record: GoRecord): Frame[] {
  let frame: Frame = {
    board: record.first_board,
    captures: { black: 0, white: 0 },
    number: 0,
    move: null,
    setUp: true,
    toPlay: record.first_to_play,
    comments: record.comment ? [record.comment] : [],
  };
  const frames = [frame];
  for (const { setup, move, captured, to_play, comment } of record.steps) {
    if (move || setup.length > 0) {
      let board = setup.reduce((before, { at, color }) => put(before, [at], color), frame.board);
      const captures = { ...frame.captures };
      if (move?.at) {
        board = put(put(board, [move.at], move.color), captured, null);
        captures[captured.includes(move.at) ? other(move.color) : move.color] += captured.length;
      }
      const number = frame.number + (move ? 1 : 0);
      const setUp = setup.length > 0;
      frame = { board, captures, number, move, setUp, toPlay: to_play, comments: [] };
      frames.push(frame);
    }
    frame.toPlay = to_play;
    if (comment) frame.comments.push(comment);
  }
  return frames;
}

/** The start of a new game at a frame: the last board that was set up, and the moves since. */
export function startAt(frames: Frame[], index: number): Start | null {
  let first = index;
  while (frames[first]?.setUp === false && index - first < MAX_GIVEN_MOVES) first--;
  // No game can start with a chain that has no liberties, though a later capture may give it one.
  while (first < index && chainsWithoutLiberties(frames[first]?.board ?? []).length > 0) first++;
  const [from, to] = [frames[first], frames[index]];
  if (!from || !to) return null;
  const moves = frames.slice(first + 1, index + 1).flatMap(({ move }) => move ?? []);
  return { board: from.board, captures: from.captures, moves, to_play: to.toPlay };
}

/** What the record says of the terms, as far as a game here can have them. */
export function termsOf({ size, rules, komi, handicap }: GoRecord): Partial<GoSettings> {
  const komiFits = komi !== null && Number.isInteger(komi * 2) && Math.abs(komi) <= MAX_KOMI;
  return {
    size,
    handicap: Math.min(handicap, maxHandicap(size)),
    ...(rules && { rules }),
    ...(komiFits && { komi }),
  };
}
