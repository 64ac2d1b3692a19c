import assert from "node:assert/strict";
import { test } from "node:test";
import { afterThinking, precisionOf, readClock, untilRedraw } from "../app/games/go/clock/time";
import { DAY, HOUR } from "../app/games/go/rules/durations";
import { winnerOf } from "../app/games/go/rules/outcome";
import {
  coordsOf,
  MAX_SIZE,
  MIN_SIZE,
  neighbours,
  pointAt,
  starPoints,
} from "../app/games/go/rules/points";
import {
  chainAt,
  chainsWithoutLiberties,
  type Position,
  replay,
} from "../app/games/go/rules/position";
import {
  compensation,
  defaultKomi,
  defaultPlacement,
  fixedStones,
  maxFixedHandicap,
  removesDead,
} from "../app/games/go/rules/terms";
import { framesOf } from "../app/games/go/study/sgf/record";
import type {
  Board,
  Clock,
  Color,
  GoRecord,
  Move,
  Outcome,
  Point,
  Rules,
  TimeLeft,
} from "../app/protocol";
import { assertSameItems, nonEmpty, vectors } from "./vectors";

/** A position as the vectors write it. */
type Flat = [board: string, takenByBlack: number, takenByWhite: number];

const flat = ({ board, captures }: Position): Flat => [
  board.join("/"),
  captures.black,
  captures.white,
];

const sizes = vectors<{ size: number; most: number; stones: Point[]; corners: Point[] }>(
  "go",
  "sizes",
);

const sizesWithHandicap = nonEmpty(sizes.filter(({ most }) => most > 0));

test("the same board sizes are offered, with as many fixed handicap stones", () => {
  assert.deepEqual([MIN_SIZE, MAX_SIZE], [sizes[0].size, sizes.at(-1)?.size]);
  for (const { size, most } of sizes) assert.equal(maxFixedHandicap(size), most, `size ${size}`);
});

test("fixed handicap stones go on the same points", () => {
  for (const { size, most, stones, corners } of sizesWithHandicap) {
    assertSameItems(fixedStones(size, 4), corners);
    assertSameItems(fixedStones(size, most), stones);
  }
});

test("star points are drawn where fixed handicap stones go", () => {
  for (const { size, stones, corners } of sizesWithHandicap) {
    const stars = starPoints(size).map((coords) => pointAt(coords, size));
    // Boards under 15 lines have no stars on their sides, though stones go there.
    for (const corner of nonEmpty(corners))
      assert.ok(stars.includes(corner), `${corner} on size ${size}`);
    for (const star of stars) assert.ok(stones.includes(star), `${star} on size ${size}`);
  }
});

test("points have the same names and neighbours", () => {
  type Case = { size: number; name: Point; column: number; row: number; neighbors: Point[] };
  for (const { size, name, column, row, neighbors } of vectors<Case>("go", "points")) {
    const coords = { x: column, y: size - 1 - row };
    assert.equal(pointAt(coords, size), name);
    assert.deepEqual(coordsOf(name, size), coords);
    assertSameItems(neighbours(name, size), neighbors);
  }
});

test("the same chains are found, and the same ones have no liberty", () => {
  type Case = { board: Board; with_liberties: Point[][]; without_liberties: Point[][] };
  const boards = vectors<Case>("go", "chains");
  assert.ok(boards.some(({ with_liberties }) => with_liberties.length > 0));
  assert.ok(boards.some(({ without_liberties }) => without_liberties.length > 0));
  for (const { board, with_liberties, without_liberties } of boards) {
    for (const chain of [...with_liberties, ...without_liberties]) {
      for (const stone of chain) assertSameItems(chainAt(board, stone), chain);
    }
    assertSameItems(chainsWithoutLiberties(board).flat(), without_liberties.flat());
  }
});

test("replaying moves captures the same stones, suicide included", () => {
  type Case = { start: Board; moves: Move[]; positions: Flat[] };
  for (const { start, moves, positions } of vectors<Case>("go", "games")) {
    assert.deepEqual(replay(start, moves).map(flat), positions);
  }
});

test("stepping through an SGF record gives the same positions", () => {
  type Case = { record: GoRecord; positions: Flat[] };
  for (const { record, positions } of vectors<Case>("go", "records")) {
    for (const [count, position] of nonEmpty(positions).entries()) {
      const frame = framesOf({ ...record, steps: record.steps.slice(0, count) }).at(-1);
      assert.deepEqual(frame && flat(frame), position);
    }
  }
});

test("each ruleset has the same komi, compensation, placement and counting", () => {
  for (const expected of vectors<{ rules: Rules; komi: number[] }>("go", "rulesets")) {
    const { rules } = expected;
    const handicaps = [...nonEmpty(expected.komi).keys()];
    const actual = {
      rules,
      komi: handicaps.map((handicap) => defaultKomi(rules, handicap)),
      compensation: handicaps.map((handicap) => compensation(rules, handicap)),
      free_placement: defaultPlacement(rules) === "free",
      removes_dead: removesDead({ rules }),
    };
    assert.deepEqual(actual, expected);
  }
});

test("a result has the same winner", () => {
  type Case = { result: Outcome; winner: Color | null };
  for (const { result, winner } of vectors<Case>("go", "results")) {
    assert.equal(winnerOf(result), winner, result);
  }
});

test("a clock runs down the same way, and shows zero exactly when the game is lost", () => {
  type Case = { clock: Clock; left: TimeLeft; until_loss: number; after: [number, TimeLeft][] };
  for (const { clock, left, until_loss, after } of vectors<Case>("go", "clocks")) {
    const time = { black: left, white: left, running: "black", since: 5_000 } as const;
    assert.ok(
      after.some(([thought]) => thought < until_loss),
      "a case has time left",
    );
    assert.ok(
      after.some(([thought]) => thought >= until_loss),
      "a case has run out",
    );
    for (const [thought, expected] of after) {
      const label = JSON.stringify({ clock, left, thought });
      assert.deepEqual(afterThinking(clock, left, thought), expected, label);
      const { ms } = readClock(clock, time, "black", time.since + thought);
      assert.equal(ms === 0, thought >= until_loss, label);
    }
  }
});

test("a clock of days is drawn once a minute until its last hour, and then each second", () => {
  const clock: Clock = { kind: "absolute", main_ms: 3 * DAY };
  const redraws = (from: number, to: number) => {
    let count = 0;
    for (let ms = from; ms > to; ms -= untilRedraw(ms, precisionOf(clock, ms))) count++;
    return count;
  };
  assert.equal(redraws(3 * DAY - 1, HOUR), 71 * 60);
  assert.equal(redraws(HOUR - 1, 0), 60 * 60);
});
