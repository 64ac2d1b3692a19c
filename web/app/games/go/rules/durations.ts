// What both the clocks and their texts need to know of lengths of time.

import type { Clock } from "../../../protocol";

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const periodOf = (clock: Clock) => ("period_ms" in clock ? clock.period_ms : 0);

/** A clock for correspondence, where nobody counts seconds. */
export const isInDays = (clock: Clock): boolean => Math.max(clock.main_ms, periodOf(clock)) >= DAY;

/** Days for each move, which the server keeps as byo-yomi with one period and no main time. */
export const isPerMove = (clock: Clock): boolean =>
  clock.kind === "byo_yomi" && clock.main_ms === 0 && clock.periods === 1 && isInDays(clock);

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

export type Unit = (typeof UNITS)[number][0] | "second";

/** A time in the largest unit that it is a whole number of, or else in days and hours. */
export function spanParts(ms: number): [count: number, unit: Unit][] {
  const [unit, size] = UNITS.find(([, size]) => ms > 0 && ms % size === 0) ?? ["second", SECOND];
  if (unit !== "hour" || ms < DAY) return [[ms / size, unit]];
  return [[Math.floor(ms / DAY), "day"], ...spanParts(ms % DAY)];
}
