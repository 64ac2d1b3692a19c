import { useState } from "preact/hooks";
import type { BingoSettings } from "../../../protocol";
import { useDraft } from "../../../ui/draft";
import { changed, type Draft, draftOf, settingsFrom, wordsNeeded } from "./draft";
import { clashes } from "./pictures/captions";
import { readyMade } from "./ready-made";
import { isSameList, keepList, type List } from "./words/own-lists";
import { useWordList } from "./words/word-list";

/** Under the server's default for a message with settings, beyond which it closes the socket. */
const MAX_SETTINGS_BYTES = 520_000;

export const fitsMessage = (value: unknown) =>
  new Blob([JSON.stringify(value)]).size <= MAX_SETTINGS_BYTES;

/** `chosen` is the draft as it was when the host last changed its prizes. */
type Drafts = { draft: Draft; chosen: Draft };

/** The form's state. It is kept under `key` until it is forgotten. */
export function useSettings(key: string, initial: BingoSettings) {
  const start = draftOf(initial);
  const [{ draft }, setDrafts, forgetDrafts] = useDraft<Drafts>(key, {
    draft: start,
    chosen: start,
  });
  const initialWords = start.content === "pictures" ? [] : (initial.words ?? []);
  const list = useWordList(`${key}.words`, initialWords, initial.clues);
  // How often the form was sent with too few pictures, or with captions that clash.
  const [rejections, setRejections] = useState(0);

  const change = (update: Partial<Draft> | ((before: Draft) => Partial<Draft>)) =>
    setDrafts((before) => {
      const changes = update instanceof Function ? update(before.draft) : update;
      const draft = changed(before.draft, changes);
      if (changes.prizes) return { draft, chosen: draft };
      // A pattern that did not fit another game comes back with a game that it fits.
      const { prizes } = changed(before.chosen, { ...draft, prizes: before.chosen.prizes });
      return { draft: { ...draft, prizes }, chosen: before.chosen };
    });

  const {
    words = [],
    clues,
    pictures,
  } = settingsFrom({ ...draft, variant: "words" }, list.words, list.clues);
  const current: List = { words, clues, pictures };
  const replace = ({ words, clues, pictures = [] }: List) =>
    draft.content === "pictures"
      ? change({ pictures: pictures.map((id, at) => ({ id, caption: words[at] ?? "" })) })
      : list.replace(words, clues);

  const validList = async (): Promise<List | null> => {
    const needed = wordsNeeded(draft);
    if (draft.content === "clues") return list.validatePairs(needed);
    if (draft.content === "words") return list.validate(needed).then((words) => words && { words });
    if (words.length >= needed && !words.some((_, at) => clashes(words, at))) return current;
    setRejections(rejections + 1);
    return null;
  };

  /** The settings to send, or null if the list is showing what is wrong with it. */
  const validate = async (): Promise<BingoSettings | null> => {
    if (draft.variant !== "words") return settingsFrom(draft, []);
    const valid = await validList();
    if (!valid) return null;
    const settings = settingsFrom(draft, valid.words, valid.clues);
    if (!fitsMessage(settings)) {
      list.rejectAsTooLarge();
      return null;
    }
    if (!readyMade.sets.some((set) => isSameList(set, valid))) keepList(valid);
    return settings;
  };

  const forget = () => {
    forgetDrafts();
    list.forget();
  };
  const isChanged = JSON.stringify(draft) !== JSON.stringify(start) || list.isChanged;
  return { draft, change, list, current, replace, rejections, isChanged, validate, forget };
}

export type Settings = ReturnType<typeof useSettings>;
