import type { Run } from "../../../protocol";
import { t } from "./text";

export const countOf = (runs: Run[]) =>
  runs.reduce((sum, run) => sum + run.last - run.first + 1, 0);

/** Sorts the runs, and merges those that overlap or are adjacent. */
function mergeRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const { first, last } of [...runs].sort((a, b) => a.first - b.first)) {
    const before = joined.at(-1);
    if (before && first <= before.last + 1) before.last = Math.max(before.last, last);
    else joined.push({ first, last });
  }
  return joined;
}

export const writeRuns = (runs: Run[]) =>
  mergeRuns(runs)
    .map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`))
    .join(", ");

/**
 * The parts of `runs` that lie in a set, each with its set. Phones' cards take numbers between
 * sets.
 */
export const within = <Set extends Run>(runs: Run[], sets: Set[]) =>
  runs
    .flatMap((run) =>
      sets.map((set) => ({
        first: Math.max(run.first, set.first),
        last: Math.min(run.last, set.last),
        set,
      })),
    )
    .filter(({ first, last }) => first <= last);

/**
 * Card numbers as people type them: "1-40, 45", "1 to 40; #45". Each run must end on paper cards.
 */
export function readRuns(typed: string, sets: Run[]): { runs: Run[]; error?: string } {
  const parts = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(t.runs.to, "-")
    .replace(/\s*(?:[\p{Pd}−~ー]+|\.{2,})\s*/gu, "-")
    .split(/[\s,;、#&]+/)
    .filter(Boolean);
  const runs: Run[] = [];
  for (const part of parts) {
    const [, from, to = from] = part.match(/^(\d{1,9})(?:-(\d{1,9}))?\.?$/) ?? [];
    if (!from) return { runs: [], error: t.runs.unreadable(part) };
    const ends = [Number(from), Number(to)];
    const stray = ends.find((card) => !sets.some((set) => set.first <= card && card <= set.last));
    if (stray !== undefined) return { runs: [], error: t.runs.unknown(stray, writeRuns(sets)) };
    runs.push({ first: Math.min(...ends), last: Math.max(...ends) });
  }
  return { runs: mergeRuns(runs) };
}
