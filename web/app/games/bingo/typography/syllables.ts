// Where a long word may take a hyphen. `hyphens: auto` will not do: it needs the word's language,
// which nobody tells us, and Chrome and Firefox leave capitalised English words alone.

const VOWELS = "aeiouyà-æè-ïò-öø-ýāăąēėęěīįıōőœūůűųаеёиоуыэюяіїєάέήίαεηιουωόύώ";
const [VOWEL, CONSONANT] = [`[${VOWELS}]`, `[^${VOWELS}]`];
/** How a syllable may begin: with one consonant, or a few that are said together. */
const ONSET = `(?:sch|[cpstw]h|[bcdfgkpt]r|[bcfgkp]l|${CONSONANT})${VOWEL}`;
const SYLLABLE = new RegExp(`${CONSONANT}*${VOWEL}+${CONSONANT}*?(?=${ONSET})|.+`, "giu");
/** Splits a run too long for the narrowest cell. A letter keeps its accents. */
const SHORT_RUN = /(?:.\p{M}*){1,7}$|(?:.\p{M}*){1,4}/gu;
/** Five letters or more, in the alphabets that use hyphens, with any punctuation. */
const HYPHENATED = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\p{P}]{5,}$/u;
const TWO_LETTERS = /^\P{M}*\p{L}\p{M}*\p{L}/u;

/** Roughly a word's syllables. A word that takes no hyphen comes back whole. */
export function syllables(word: string): string[] {
  if (!HYPHENATED.test(word)) return [word];
  const pieces: string[] = [];
  for (const run of word.match(SYLLABLE) ?? []) {
    for (const piece of run.match(SHORT_RUN) ?? []) {
      const last = pieces.at(-1);
      const standsAlone = /^\p{L}/u.test(piece) && TWO_LETTERS.test(piece);
      if (last === undefined || (standsAlone && TWO_LETTERS.test(last))) pieces.push(piece);
      else pieces[pieces.length - 1] = last + piece;
    }
  }
  return pieces;
}
