// The lists that the host has played with on this device, for next time.
import { readStored, writeStored } from "../../../../browser/storage";
import { forgetPictures } from "../../host/picture-store";

const KEY = "bingo.lists";
const MAX_LISTS = 20;

export interface List {
  words: string[];
  clues?: string[];
  pictures?: string[];
}

export const isSameList = (a: List, b: List) =>
  (["words", "clues", "pictures"] as const).every(
    (part) => JSON.stringify(a[part] ?? []) === JSON.stringify(b[part] ?? []),
  );

/** The latest first. */
export function ownLists(): List[] {
  try {
    return JSON.parse(readStored(KEY) ?? "[]").filter((list: List) => list.words.length > 0);
  } catch {
    return [];
  }
}

function store(lists: List[]): void {
  const kept = new Set(lists.flatMap((list) => list.pictures ?? []));
  const before = ownLists().flatMap((list) => list.pictures ?? []);
  void forgetPictures(before.filter((id) => !kept.has(id)));
  writeStored(KEY, JSON.stringify(lists));
}

const without = (gone: List) => ownLists().filter((list) => !isSameList(list, gone));

export const keepList = ({ words, clues, pictures }: List) =>
  store([{ words, clues, pictures }, ...without({ words, clues, pictures })].slice(0, MAX_LISTS));

export const forgetList = (list: List) => store(without(list));
