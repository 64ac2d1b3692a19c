import { base } from "../../../../browser/base-url";
import type { GoRecordError, GoRecordFile, GoRecordSummary } from "../../../../protocol";
import { language } from "../../../../text/catalogue";
import type { EncodingUsed } from "../../../../ui/encoding-select";
import { t } from "../text";

const MAX_WAIT_MS = 60_000;

/**
 * Refusals whose English sentence names the move or the place, and so is worth showing to anyone.
 */
const LOCATED = ["bad_syntax", "bad_value", "bad_move", "unsupported"];

type SgfResult =
  | (GoRecordFile & { encoding?: EncodingUsed; whyNoStudy?: string })
  | { problem: string; detail?: string; games: GoRecordSummary[] };

function explain({ code = "", message, games = [] }: Partial<GoRecordError>): SgfResult {
  if (message && language.peek() === "en") return { problem: message, games };
  const problem = Object.entries(t.open.refusals).find(([known]) => known === code)?.[1];
  const detail = LOCATED.includes(code) ? message : undefined;
  return { problem: problem ?? t.open.unreachable, detail, games };
}

/**
 * Uploads a file for the server to parse. It is sent as raw bytes, since the server detects the
 * encoding.
 */
async function upload(
  body: Blob,
  whole: boolean,
  game?: number,
  encoding?: string,
): Promise<SgfResult> {
  const url = new URL("sgf", base);
  if (whole) url.searchParams.set("whole", "true");
  if (game) url.searchParams.set("game", `${game}`);
  if (encoding) url.searchParams.set("encoding", encoding);
  // An old file rarely names its encoding, and its reader's language is the best clue.
  if (language.peek() !== "en") url.searchParams.set("language", language.peek());
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), MAX_WAIT_MS);
  try {
    const response = await fetch(url, { method: "POST", body, signal: timeout.signal });
    if (response.ok) return await response.json();
    // A proxy's refusal is not JSON.
    const refusal: Partial<GoRecordError> | null = await response.json().catch(() => null);
    return explain(refusal ?? (response.status === 413 ? { code: "too_large" } : {}));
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

/** If only the variations are at fault, the main line can still be played on from. */
export async function readRecord(body: Blob, game?: number, encoding?: string): Promise<SgfResult> {
  const whole = await upload(body, true, game, encoding);
  if (!("problem" in whole) || whole.games.length === 0) return whole;
  const mainLine = await upload(body, false, game, encoding);
  const whyNoStudy = [whole.problem, whole.detail].filter(Boolean).join(" ");
  return "problem" in mainLine ? mainLine : { ...mainLine, whyNoStudy };
}
