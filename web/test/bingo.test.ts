import assert from "node:assert/strict";
import { test } from "node:test";
import { checkProof, type Fault, hasWon, isWild } from "../app/games/bingo/draw/check";
import { nameIn } from "../app/games/bingo/patterns/name";
import en from "../app/games/bingo/patterns/text/en";
import { ballsOf } from "../app/games/bingo/rules/balls";
import { played } from "../app/games/bingo/rules/cards";
import { ticketMask } from "../app/games/bingo/rules/ticket-patterns";
import {
  draftOf,
  freeMask,
  grid,
  idleColumns,
  masksOf,
  patternsFor,
  settingsFrom,
  wordsNeeded,
} from "../app/games/bingo/setup/draft";
import { captionFor } from "../app/games/bingo/setup/pictures/captions";
import type {
  BingoSettings,
  BingoView,
  Card,
  Pattern,
  Proof,
  ProofCard,
  Shape,
} from "../app/protocol";
import { assertSameItems, nonEmpty, vectors } from "./vectors";

interface Layout {
  settings: BingoSettings;
  rows: number;
  columns: number;
  balls: number;
  free_cell: number;
  words_needed: number | null;
  column_balls: number[][] | null;
  patterns: Pattern[];
  names: string[];
}

interface Drawing {
  settings: BingoSettings;
  shape: Shape;
  masks: number[];
  balls_needed: number[] | null;
}

interface Round {
  proof: Proof;
  /** `nearest` is indexed by the number of calls, and `wins_at` lists such numbers. */
  cards: { serial: number; nearest: [mask: number, toGo: number][]; wins_at: number[] }[];
}

const rounds = vectors<Round>("bingo", "rounds");

function cardsOf({ proof, cards }: Round) {
  return nonEmpty(cards).map((expected) => {
    assert.ok(expected.nearest.length > 0);
    const card = [...proof.cards, ...proof.late_cards].find(
      ({ serial }) => serial === expected.serial,
    );
    assert.ok(card);
    return { card, ...expected };
  });
}

/** A card as its player sees it after so many calls, with each of them marked. */
function playedAfter(count: number, card: ProofCard, proof: Proof, needs_latest_ball: boolean) {
  const calls = proof.calls.slice(0, count);
  const view: Partial<BingoView> = {
    phase: "calling",
    prize: 0,
    masks: proof.rules.masks,
    prizes: [],
    open_prizes: [],
    winners: [],
    calls,
    wild_balls: proof.rules.balls.filter((ball) => isWild(proof.rules, ball, calls)),
    needs_latest_ball,
  };
  return played({ ...card, marks: calls, late: false }, view as BingoView, []);
}

test("the set-up form starts from the server's defaults", () => {
  const [defaults] = vectors<BingoSettings>("bingo", "defaults");
  // The form always names its prizes, where null would leave the choice to the server.
  assert.deepEqual({ ...settingsFrom(draftOf({}), []), prizes: null }, defaults);
});

test("each kind of card has the same grid, balls and patterns", () => {
  const layouts = vectors<Layout>("bingo", "layouts");
  assert.ok(layouts.some(({ column_balls }) => column_balls));
  for (const layout of layouts) {
    const draft = draftOf(layout.settings);
    assert.deepEqual(grid(draft), { rows: layout.rows, columns: layout.columns });
    assert.equal(freeMask(draft), layout.free_cell);
    assertSameItems(patternsFor(draft), layout.patterns);
    const { count, columns } = ballsOf({ variant: draft.variant });
    if (draft.variant === "words") assert.equal(wordsNeeded(draft), layout.words_needed);
    else assert.equal(count, layout.balls);
    if (layout.column_balls)
      assert.deepEqual(
        columns.map(({ balls }) => balls),
        layout.column_balls,
      );
  }
});

test("the results give each pattern the name that the page does", () => {
  for (const { settings, patterns, names } of vectors<Layout>("bingo", "layouts"))
    assert.deepEqual(
      nonEmpty(patterns).map((pattern) => nameIn(en, pattern, draftOf(settings).variant).name),
      names,
    );
});

test("a drawn pattern has the same masks, and leaves the same columns idle", () => {
  const drawings = vectors<Drawing>("bingo", "shapes");
  assert.ok(drawings.some(({ balls_needed }) => balls_needed));
  for (const { settings, shape, masks, balls_needed } of drawings) {
    const prize = { pattern: "custom", shape } as const;
    const draft = draftOf({ ...settings, prizes: [prize] });
    assertSameItems(masksOf(prize, draft), masks, JSON.stringify({ settings, shape }));
    if (!balls_needed) continue;
    const idle = idleColumns(draft);
    const columns = ballsOf({ variant: draft.variant }).columns.filter(
      (_, column) => !idle.includes(column),
    );
    assert.deepEqual(
      columns.flatMap(({ balls }) => balls),
      balls_needed,
    );
  }
});

test("early five and the corners are the same cells of a ticket", () => {
  type Ticket = { pattern: Pattern; rows: Card; calls: number[]; mask: number };
  for (const { pattern, rows, calls, mask } of vectors<Ticket>("bingo", "tickets"))
    assert.equal(ticketMask(pattern, rows, calls), mask);
});

test("a picture's caption is its file's name, and differs from the others", () => {
  const taken = ["Cat", "cat 2"];
  for (const [file, caption] of [
    ["red_bus.JPG", "red bus"],
    ["tree-house.jpeg", "tree house"],
    ["Mary-Anne at 90.png", "Mary-Anne at 90"],
    ["CAT.png", "CAT 3"],
    ["cafe\u0301.heic", "café"],
    [".png", "1"],
  ] as const)
    assert.equal(captionFor(file, taken), caption);
});

test("a card is nearest to the same mask, with as many balls to go", () => {
  for (const round of rounds) {
    for (const { card, nearest } of cardsOf(round)) {
      for (const [count, expected] of nearest.entries()) {
        const { mask, toGo } = playedAfter(count, card, round.proof, false);
        assert.deepEqual([mask, toGo], expected);
      }
    }
  }
});

test("a card shows as complete exactly when its claim would win", () => {
  for (const round of rounds) {
    const { proof } = round;
    const dealtInTime = nonEmpty(cardsOf(round).filter(({ card }) => card.calls === 0));
    for (const { card, nearest, wins_at } of dealtInTime) {
      const isComplete = (count: number) =>
        playedAfter(count, card, proof, proof.rules.needs_latest_ball).complete;
      assert.deepEqual([...nearest.keys()].filter(isComplete), wins_at);
    }
  }
});

test("a proof's winners are judged the same way, late and paper cards included", () => {
  const late = rounds.flatMap(cardsOf).filter(({ card }) => card.calls > 0);
  assert.ok(
    late.some(({ card }) => card.paper),
    "a late paper card is among the cases",
  );
  assert.ok(
    late.some(({ card }) => !card.paper),
    "a late phone card is among the cases",
  );
  for (const round of rounds) {
    for (const { card, nearest, wins_at } of cardsOf(round)) {
      const jackpot = (calls: number) => calls <= (round.proof.rules.jackpots?.[0]?.calls ?? -1);
      const wins = (calls: number) =>
        hasWon(round.proof, card, { prize: 0, card: card.serial, calls, jackpot: jackpot(calls) });
      assert.deepEqual([...nearest.keys()].filter(wins), wins_at);
    }
  }
});

test("an honest proof holds: the same hashes, and the same order for every ball", () => {
  for (const { proof } of rounds) assert.equal(checkProof(proof, proof.round, undefined), null);
});

test("a forged proof fails for the same reason", () => {
  type Case = { fields: Partial<Proof>; fault: Fault };
  for (const { fields, fault } of vectors<Case>("bingo", "forgeries")) {
    const forged = { ...rounds[0].proof, ...fields };
    assert.deepEqual(checkProof(forged, forged.round, undefined), fault);
  }
});
