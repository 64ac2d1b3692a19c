import type { GoRecordError, GoRecordFile, GoRecordSummary } from "../../../protocol";
import { base } from "../../../shell/base";
import { t } from "./text";

const MAX_WAIT_MS = 60_000;

export type Reading = GoRecordFile | { problem: string; games: GoRecordSummary[] };

/** Has the server read a file, whose bytes go as they are: only the file can say its encoding. */
export async function readRecord(body: Blob, game?: number): Promise<Reading> {
  const url = new URL(game ? `sgf?game=${game}` : "sgf", base);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), MAX_WAIT_MS);
  try {
    const response = await fetch(url, { method: "POST", body, signal: patience.signal });
    if (response.ok) return await response.json();
    // A proxy's refusal is not JSON.
    const refusal: Partial<GoRecordError> | null = await response.json().catch(() => null);
    const fallback = response.status === 413 ? t.open.tooLarge : t.open.unreachable;
    return { problem: refusal?.message ?? fallback, games: refusal?.games ?? [] };
  } catch {
    const opens = await body
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => null);
    return { problem: opens ? t.open.unreachable : t.open.notAFile, games: [] };
  } finally {
    clearTimeout(timer);
  }
}
