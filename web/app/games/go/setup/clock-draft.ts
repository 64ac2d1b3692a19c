import type { Clock } from "../../../protocol";
import { DAY, HOUR, MINUTE, SECOND } from "../rules/durations";

/** The first two are the usual clocks of correspondence. They are sent as byo-yomi and Fischer. */
export const KINDS = [
  "per_move",
  "days_plus",
  "byo_yomi",
  "fischer",
  "canadian",
  "absolute",
] as const;
export const UNITS = { seconds: SECOND, minutes: MINUTE, hours: HOUR, days: DAY };

export type Kind = (typeof KINDS)[number];
export type Pace = "blitz" | "rapid" | "slow" | "days";

/** The main time, the period or increment, and the periods or stones, in the units of `unitsOf`. */
const PRESETS: Record<Kind, Partial<Record<Pace, number[]>>> = {
  per_move: { blitz: [1], rapid: [3], slow: [7] },
  days_plus: { blitz: [3, 12], rapid: [7, 24], slow: [14, 48] },
  byo_yomi: { blitz: [1, 10, 3], rapid: [10, 30, 5], slow: [45, 60, 5], days: [7, 1, 3] },
  fischer: { blitz: [2, 5], rapid: [10, 10], slow: [40, 20], days: [3, 24] },
  canadian: { blitz: [1, 3, 25], rapid: [10, 5, 20], slow: [45, 10, 25], days: [7, 7, 10] },
  absolute: { blitz: [10], rapid: [25], slow: [60], days: [28] },
};

/** A clock as it is typed. */
export type ClockDraft = { kind: Kind; pace: Pace; typed: string[] };

export const isAlwaysDays = (kind: Kind) => kind === "per_move" || kind === "days_plus";

export const pacesOf = (kind: Kind) => Object.keys(PRESETS[kind]) as Pace[];

/** A pace that this kind of clock lacks gives its usual one. */
export function preset(kind: Kind, pace: Pace): ClockDraft {
  const numbers = PRESETS[kind][pace];
  return numbers ? { kind, pace, typed: numbers.map(String) } : preset(kind, "rapid");
}

export function unitsOf({ kind, pace }: ClockDraft) {
  if (isAlwaysDays(kind)) return ["days", "hours"] as const;
  if (pace === "days") return ["days", kind === "fischer" ? "hours" : "days"] as const;
  return ["minutes", kind === "canadian" ? "minutes" : "seconds"] as const;
}

export function clockOf(draft: ClockDraft): Clock {
  const [main = 0, extra = 0, count = 0] = draft.typed.map(Number);
  const [mainUnit, extraUnit] = unitsOf(draft);
  const main_ms = Math.round(main * UNITS[mainUnit]);
  const period_ms = Math.round(extra * UNITS[extraUnit]);
  const { kind } = draft;
  switch (kind) {
    case "per_move":
      return { kind: "byo_yomi", main_ms: 0, period_ms: main_ms, periods: 1 };
    case "absolute":
      return { kind, main_ms };
    case "days_plus":
    case "fischer":
      return { kind: "fischer", main_ms, increment_ms: period_ms };
    case "byo_yomi":
      return { kind, main_ms, period_ms, periods: count };
    case "canadian":
      return { kind, main_ms, period_ms, stones: count };
  }
}
