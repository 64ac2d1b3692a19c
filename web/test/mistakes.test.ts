import assert from "node:assert/strict";
import { test } from "node:test";
import { lossOf, worstOf } from "../app/games/go/review/evaluation/mistakes";
import type { Color } from "../app/protocol";

const leading = (lead: number) => ({ node: 0, lead, best: [{ at: "C3", lead }], ownership: [] });

test("a move loses what its own colour's lead falls by, unless it is KataGo's choice", () => {
  assert.equal(lossOf({ color: "black", at: "A1" }, leading(3), leading(-4)), 7);
  assert.equal(lossOf({ color: "white", at: null }, leading(-4), leading(3)), 7);
  assert.equal(lossOf({ color: "white", at: "A1" }, leading(3), leading(-4)), 0);
  assert.equal(lossOf({ color: "black", at: "C3" }, leading(3), leading(-4)), 0);
});

test("each colour has at most three mistakes listed, and no small one", () => {
  const by = (color: Color) => (loss: number) => ({ move: { color, at: null }, loss });
  const moves = [...[4, 9, 3, 5].map(by("black")), ...[1.9, 20].map(by("white"))];
  const losses = (color: Color) => worstOf(moves, color).map(({ loss }) => loss);
  assert.deepEqual([losses("black"), losses("white")], [[9, 5, 4], [20]]);
});
