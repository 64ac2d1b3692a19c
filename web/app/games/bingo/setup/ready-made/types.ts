/** A ready-made list. With `clues` there is one for each word. */
export interface ReadySet {
  name: string;
  kind: "words" | "clues" | "meeting";
  words: string[];
  clues?: string[];
}

export const pairs = (table: [word: string, clue: string][]) => ({
  words: table.map(([word]) => word),
  clues: table.map(([, clue]) => clue),
});

/** Splits at bars and line ends. The formatter would give each entry of an array its own line. */
export const list = (text: string) => text.trim().split(/\s*[|\n]\s*/);

/** A `list` of `prompt=word` entries, with `clue` to turn each prompt into what is called out. */
export const quiz = (text: string, clue: (prompt: string) => string) =>
  pairs(
    list(text).map((entry) => {
      const [prompt = "", word = ""] = entry.split("=");
      return [word, clue(prompt)];
    }),
  );
