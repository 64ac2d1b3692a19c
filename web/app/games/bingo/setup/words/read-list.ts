// Has the server read a word list, as text or as a file.
import { base } from "../../../../browser/base-url";
import { language } from "../../../../text/catalogue";
import type { EncodingUsed } from "../../../../ui/encoding-select";

export type Split = "lines" | "cells";
export type Numbering = "keep" | "strip";
export type ListChange = Split | "keep_numbers" | "strip_numbers" | "all_columns" | "first_column";

export interface ParsedList {
  words: string[];
  clues: string[];
  repeats: number;
  too_long: string[];
  without_word: string[];
  headings: string[];
  split: Split | null;
  numbering: Numbering | null;
  columns: string[];
  column: number | null;
  clue_column: number | null;
  other_readings: { change: ListChange; count: number; sample: string[] }[];
  bad_json_line: number | null;
  text: string;
  encoding: EncodingUsed | null;
  sheets: string[];
  sheet: number;
  unformatted: boolean;
  max_words: number;
}

/** What the host has decided about the text, under the names of the query. */
export interface ListChoices {
  split?: Split;
  numbering?: Numbering;
  column?: number;
  clue_column?: number;
  all_columns?: boolean;
  keep_headings?: boolean;
}

export interface FileChoices {
  encoding?: string;
  sheet?: number;
}

/** The parsed list, or an error code. */
type Outcome = ParsedList | string;

const ANSWER_MS = 15_000;
/**
 * One byte over the server's limit, so that it can identify and refuse a larger file without the
 * whole upload.
 */
const MAX_UPLOAD = 512 * 1024 + 1;

export async function readList(
  body: Blob,
  query: ListChoices & FileChoices & { pairs: boolean },
): Promise<Outcome> {
  const url = new URL("words", base);
  const isOwn = language.value === "en" || navigator.language.startsWith(language.value);
  url.searchParams.set("language", isOwn ? navigator.language : language.value);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, `${value}`);
  }
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ANSWER_MS);
  try {
    const request = { method: "POST", body: body.slice(0, MAX_UPLOAD), signal: timeout.signal };
    const response = await fetch(url, request);
    const answer = await response.json();
    return response.ok ? answer : `${answer.code}`;
  } catch {
    return "unreachable";
  } finally {
    clearTimeout(timer);
  }
}
