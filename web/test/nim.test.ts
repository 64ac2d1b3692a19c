import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze } from "../app/games/nim/rules/analysis";
import { heapsAfter, step, type Take } from "../app/games/nim/rules/position";
import type { NimView } from "../app/protocol";
import { nonEmpty, vectors } from "./vectors";

interface Game extends Pick<NimView, "first_heaps" | "max_take" | "last_stone"> {
  moves: Take[];
  positions: [heaps: number[], largestTakes: number[], moverWins: boolean][];
}

const games = vectors<Game>("nim", "games");

test("replaying Nim's moves gives the same heaps", () => {
  for (const { first_heaps, moves, positions } of games) {
    for (const [count, [heaps]] of nonEmpty(positions).entries()) {
      assert.deepEqual(heapsAfter(first_heaps, moves.slice(0, count)), heaps);
    }
  }
});

test("the coach names the same winner as the computer's strategy", () => {
  for (const game of games) {
    for (const [heaps, , moverWins] of nonEmpty(game.positions)) {
      const position = JSON.stringify([heaps, game.max_take, game.last_stone]);
      assert.equal(analyze(game, heaps).moverWins, moverWins, position);
    }
  }
});

test("a selection stops at the largest legal take", () => {
  assert.ok(
    games.some(({ max_take }) => max_take !== null),
    "a game has a limit",
  );
  for (const { max_take, positions } of games) {
    for (const [heaps, largestTakes] of nonEmpty(positions)) {
      for (const [heap, count] of largestTakes.entries()) {
        if (count === 0) continue;
        const largest = step(heaps, max_take ?? Infinity, { heap, count: 1 }, 0, Infinity);
        assert.deepEqual(largest, { heap, count });
      }
    }
  }
});
