import assert from "node:assert/strict";
import { test } from "node:test";
import en from "../app/games/bingo/setup/ready-made/en";
import ja from "../app/games/bingo/setup/ready-made/ja";
import { addingUp, timesTables } from "../app/games/bingo/setup/ready-made/shared";
import type { ReadySet } from "../app/games/bingo/setup/ready-made/types";
import zh from "../app/games/bingo/setup/ready-made/zh";
import { nonEmpty } from "./vectors";

function assertEntries(name: string, entries: string[], longest: number) {
  const seen = new Set<string>();
  for (const entry of entries) {
    assert.ok(entry && [...entry].length <= longest, `${name}: the length of "${entry}"`);
    assert.ok(!seen.has(entry.toLowerCase()), `${name} repeats "${entry}"`);
    seen.add(entry.toLowerCase());
  }
}

const kinds = (sets: ReadySet[]) => sets.map((set) => set.kind);
const pictures = (sets: ReadySet[]) =>
  sets.slice(0, 3).map((set) => set.words.map((word) => word.split(" ")[0]));

for (const [language, sets] of Object.entries({ en, ja, zh })) {
  test(`${language} has the same kinds of ready-made list in the same order`, () => {
    assert.deepEqual(new Set(kinds(sets)), new Set(["words", "clues", "meeting"]));
    assert.deepEqual(kinds(sets), kinds(en));
  });

  test(`each ready-made list in ${language} has at least 30 short, distinct words`, () => {
    for (const { name, words } of sets) {
      assert.ok(words.length >= 30, `${name} has ${words.length} words`);
      assertEntries(name, words, 60);
    }
  });

  test(`each ready-made clue list in ${language} has one distinct clue for each word`, () => {
    for (const { name, kind, words, clues = [] } of sets) {
      assert.equal(clues.length, kind === "clues" ? words.length : 0, name);
      assertEntries(name, clues, 200);
    }
  });

  // Names are matched to emoji by position, so a missing name would mislabel all that follow it.
  test(`the picture lists in ${language} have one name for each emoji`, () => {
    assert.deepEqual(pictures(sets), pictures(en));
    for (const picture of pictures(sets).flat())
      assert.match(picture ?? "", /^\p{Extended_Pictographic}/u);
  });
}

test("each ready-made sum comes to its word", () => {
  for (const { words, clues } of [timesTables, addingUp]) {
    const answers = clues.map((clue) => {
      const [a, sign, b] = clue.split(" ");
      return `${sign === "×" ? Number(a) * Number(b) : Number(a) + Number(b)}`;
    });
    assert.deepEqual(answers, nonEmpty(words));
  }
});
