import assert from "node:assert/strict";
import { test } from "node:test";
import { apply as applyBingo } from "../app/games/bingo/state";
import { apply as applyGo } from "../app/games/go/state";
import { apply as applyNim } from "../app/games/nim/state";
import type { Event } from "../app/protocol";
import { type Apply, foldEvent, type Kind, type ViewOf } from "../app/state/room";
import { nonEmpty, vectors } from "./vectors";

function assertFolds<K extends Kind>(section: string, apply: Apply<K>): void {
  type Case = { first: ViewOf<K>; events: Event[]; last: ViewOf<K> };
  for (const { first, events, last } of vectors<Case>("views", section)) {
    const copy = structuredClone(first);
    assert.deepEqual(
      nonEmpty(events).reduce((view, event) => foldEvent(view, event, apply), first),
      last,
    );
    assert.deepEqual(first, copy, "the old view must not change");
  }
}

test("bingo's events fold into the same view", () => assertFolds<"bingo">("bingo", applyBingo));

test("Go's events fold into the same view", () => assertFolds<"go">("go", applyGo));

test("Nim's events fold into the same view", () => assertFolds<"nim">("nim", applyNim));

test("a long chat keeps the same lines", () => assertFolds<"nim">("chat", applyNim));
