// The host's list as typed, and as the server understood it.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { base } from "../../../browser/base-url";
import { language } from "../../../text/catalogue";
import { useDraft } from "../../../ui/draft";

export type Split = "lines" | "cells";

export interface ParsedList {
  words: string[];
  repeats: number;
  too_long: string[];
  split: Split | null;
  columns: string[];
  text: string;
  max_words: number;
}

interface Source {
  text: string;
  split?: Split;
  column?: number | undefined;
}

/** The parsed list, or an error code. */
type Outcome = ParsedList | string;

const TYPING_MS = 200;
const ANSWER_MS = 15_000;
/**
 * One byte over the server's limit, so that it can identify and refuse a larger file without the
 * whole upload.
 */
const MAX_UPLOAD = 256 * 1024 + 1;

async function read(body: Blob, { split, column }: Partial<Source> = {}): Promise<Outcome> {
  const url = new URL("words", base);
  const isOwn = language.value === "en" || navigator.language.startsWith(language.value);
  url.searchParams.set("language", isOwn ? navigator.language : language.value);
  if (split) url.searchParams.set("split", split);
  if (column !== undefined) url.searchParams.set("column", `${column}`);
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

/** Quoted where need be, so that a list already in play reads back the same. */
const lineOf = (word: string) =>
  /[",;|，、､；،؛]|^[^\p{L}].*\s|^\p{N}+[.)．）]|^[•·・]/u.test(word)
    ? `"${word.replaceAll('"', '""')}"`
    : word;

const textOf = (words: string[]) => words.map(lineOf).join("\n");

/** The list is kept under `key` until it is forgotten. */
export function useWordList(key: string, initial: string[]) {
  const initialText = textOf(initial);
  const start = useMemo<Source>(() => ({ text: initialText }), [initialText]);
  const [source, setSource, forgetSource] = useDraft(key, start);
  const [reading, setReading] = useState<ParsedList | null>(null);
  const [fault, setFault] = useState<{ code: string; file?: string } | null>(null);
  const [removed, setRemoved, forgetRemoved] = useDraft<string[]>(`${key}.removed`, []);
  const [rejections, setRejections] = useState(0);
  const latest = useRef(source);
  latest.current = source;

  const kept = (words: string[]) => words.filter((word) => !removed.includes(word));
  const refresh = async () => {
    const outcome = await read(new Blob([source.text]), source);
    // An answer about older text may arrive after one about newer.
    if (latest.current === source) {
      setReading(typeof outcome === "string" ? null : outcome);
      setFault(typeof outcome === "string" ? { code: outcome } : null);
    }
    return outcome;
  };
  useEffect(() => {
    if (!source.text) return setReading(null);
    const timer = setTimeout(refresh, TYPING_MS);
    return () => clearTimeout(timer);
  }, [source]);

  const words = kept(reading?.words ?? []);
  return {
    source,
    reading,
    fault,
    rejections,
    words,
    removed: (reading?.words.length ?? 0) - words.length,
    remove: (word: string) => setRemoved([...removed, word]),
    restore: () => setRemoved([]),
    choose: (choice: Partial<Source>) => setSource({ ...source, ...choice }),
    isChanged: source.text !== initialText || removed.length > 0,
    forget() {
      forgetSource();
      forgetRemoved();
    },
    replace(words: string[]) {
      setRemoved([]);
      setReading(null);
      setSource({ text: textOf(words) });
    },
    type(text: string) {
      if (!text) setRemoved([]);
      setFault(null);
      setSource(text ? { ...source, text } : { text });
    },
    /** A file that cannot be read leaves the list as it was. */
    async open(file: File) {
      const outcome = await read(file);
      if (typeof outcome === "string") return setFault({ code: outcome, file: file.name });
      setFault(outcome.text.trim() ? null : { code: "empty", file: file.name });
      if (!outcome.text.trim()) return;
      setRemoved([]);
      setReading(outcome);
      setSource({ text: outcome.text });
    },
    /** For a list that reads well, but is too much to send with the other settings. */
    rejectAsTooLarge() {
      setFault({ code: "too_large" });
      setRejections((rejections) => rejections + 1);
    },
    /** Reads the text as it stands now, for a host who submits straight after typing. */
    async validate(needed: number): Promise<string[] | null> {
      const outcome = await refresh();
      if (typeof outcome !== "string") {
        const words = kept(outcome.words);
        if (words.length >= needed && words.length <= outcome.max_words) return words;
      }
      setRejections((rejections) => rejections + 1);
      return null;
    },
  };
}

export type WordList = ReturnType<typeof useWordList>;
