// The text in the list's box, with the host's choices of how to read it.
import type { ListChoices } from "./read-list";

export interface Source extends ListChoices {
  text: string;
}

/** What could be taken for a separator, a bullet, a number, a heading or JSON. */
const INSIDE = /[",;|，、､；،؛:：=→—]| [-–/] |[!-/<-@\\^_~]{2}/u;
const AT_START = /^([\p{P}+=`~◦▪☐①-⑳]|[^\p{L}].*\s|\p{N}+[.)．）]|\p{L}\) )/u;

const quoted = (cell: string) =>
  INSIDE.test(cell) || AT_START.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** Quoted and with every choice made, so that a list already in play reads back the same. */
export function sourceOf(words: string[], clues: string[] = []): Source {
  if (words.length === 0) return { text: "" };
  if (!clues.some(Boolean)) return { text: words.map(quoted).join("\n"), keep_headings: true };
  const lines = words.map((word, at) => `${quoted(word)}\t${quoted(clues[at] ?? "")}`);
  return {
    text: lines.join("\n"),
    split: "cells",
    numbering: "keep",
    column: 0,
    clue_column: 1,
    keep_headings: true,
  };
}

/** The choices outlast an edit, but do not carry over to a list that is pasted in its place. */
export function edited(source: Source, text: string): Source {
  const before = new Set(source.text.split("\n"));
  const lines = text.split("\n");
  const shared = lines.filter((line) => line && before.has(line)).length;
  const isTyping = text !== "" && Math.abs(text.length - source.text.length) === 1;
  const isSameList = shared * 2 >= before.size || isTyping;
  return isSameList ? { ...source, text } : { text };
}
