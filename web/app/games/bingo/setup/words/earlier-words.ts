// The server forgets a room's list when another game is saved, so the browser keeps it.
import { readStored, writeStored } from "../../../../browser/storage";
import type { BingoSettings } from "../../../../protocol";

const KEY = "bingo.words";
const MAX_ROOMS = 5;

type WordGame = Pick<BingoSettings, "words" | "clues" | "pictures" | "size">;

/** Each room's code and game, the latest first. */
function stored(): [string, WordGame][] {
  try {
    return [...new Map<string, WordGame>(JSON.parse(readStored(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

export function keepWords(code: string, { words, clues, pictures, size }: WordGame): void {
  const game = { words, clues, pictures, size };
  const others = stored().filter(([other]) => other !== code);
  writeStored(KEY, JSON.stringify([[code, game], ...others].slice(0, MAX_ROOMS)));
}

/** The settings, with the room's last list if they have none. */
export function withEarlierWords(code: string, settings: BingoSettings): BingoSettings {
  return settings.variant === "words" ? settings : { ...settings, ...new Map(stored()).get(code) };
}
