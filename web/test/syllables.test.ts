import assert from "node:assert/strict";
import { test } from "node:test";
import { syllables } from "../app/games/bingo/typography/syllables";

test("a word may break between its syllables", () => {
  assert.equal(syllables("Internationalisation").join("-"), "In-ter-na-tio-na-li-sa-tion");
  assert.equal(syllables("Gesellschaft").join("-"), "Ge-sell-schaft");
  assert.equal(syllables("Weather?").join("-"), "Wea-ther?");
  assert.equal(syllables("Поздравление").join("-"), "Позд-рав-ле-ние");
});

test("short words, numbers and scripts without hyphens stay whole", () => {
  for (const word of ["Ping", "1234567", "寿司と天ぷら", "👨‍👩‍👧‍👦", "مستشفيات", ""])
    assert.deepEqual(syllables(word), [word]);
});

test("no letter is lost, left alone or parted from its accent", () => {
  assert.ok(syllables("Re\u0301sume\u0301s").length > 1, "a word with accents is split");
  for (const word of ["Alignment", "Idea's", "W".repeat(60), "Re\u0301sume\u0301s", "(Agenda)"]) {
    const pieces = syllables(word);
    assert.equal(pieces.join(""), word);
    for (const piece of pieces) {
      assert.match(piece, /^\P{M}.*\p{L}/u);
      assert.ok(piece.length <= 8, piece);
    }
  }
});
