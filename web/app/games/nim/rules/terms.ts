import type { LastStone, Level, Side } from "../../../protocol";
import { wholeNumber } from "../../../ui/whole-number";

export const MAX_HEAPS = 7;
const MAX_STONES = 99;

export const LEVELS: Level[] = ["easy", "classic", "perfect"];
export const LAST_STONES: LastStone[] = ["loses", "wins"];
export const SIDES: Side[] = ["player", "computer"];

/** A game's full settings, with explicit heaps, as carried in a class link. */
export interface Terms {
  heaps: number[];
  max_take: number | null;
  level: Level;
  first: Side;
  last_stone: LastStone;
  hints: boolean;
}

/** A number of stones as typed, full-width digits too, or null if it is not 1 to 99. */
export const countIn = (typed: string) => wholeNumber(typed, 1, MAX_STONES);

export function queryOf({ heaps, max_take, level, first, last_stone, hints }: Terms): string {
  const query = new URLSearchParams({ heaps: heaps.join("-") });
  if (max_take) query.set("max_take", String(max_take));
  query.set("level", level);
  // Omit defaults: a shorter link makes a QR code that scans from farther away.
  if (last_stone !== "loses") query.set("last_stone", last_stone);
  if (first !== "player") query.set("first", first);
  query.set("hints", hints ? "on" : "off");
  return query.toString();
}

const PARTS = ["heaps", "max_take", "level", "last_stone", "first", "hints"] as const;
export type Part = (typeof PARTS)[number];

/**
 * Parses a query into terms, or names the invalid parameter. Null if it has none of ours: chat apps
 * add their own.
 */
export function termsIn(search: string): Terms | Part | null {
  const query = new URLSearchParams(search);
  if (!PARTS.some((part) => query.has(part))) return null;
  const one = <T extends string>(part: Part, values: T[], usual: T) =>
    values.find((value) => value === (query.get(part) ?? usual));

  const heaps = (query.get("heaps") ?? "").split(/[-,]/).map(countIn);
  if (heaps.length > MAX_HEAPS || !heaps.every((size) => size !== null)) return "heaps";
  const max_take = countIn(query.get("max_take") ?? "");
  if (query.has("max_take") && !max_take) return "max_take";
  const level = one("level", LEVELS, "classic");
  if (!level) return "level";
  const last_stone = one("last_stone", LAST_STONES, "loses");
  if (!last_stone) return "last_stone";
  const first = one("first", SIDES, "player");
  if (!first) return "first";
  const hints = one("hints", ["on", "off"], "on");
  return hints ? { heaps, max_take, level, first, last_stone, hints: hints === "on" } : "hints";
}
