import type { BingoSettings } from "../../../protocol";
import { useDraft } from "../../../ui/draft";
import { changed, type Draft, draftOf, settingsFrom, wordsNeeded } from "./draft";
import { useWordList } from "./word-list";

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
  const list = useWordList(`${key}.words`, initial.words ?? []);

  const change = (changes: Partial<Draft>) =>
    setDrafts((before) => {
      const draft = changed(before.draft, changes);
      if (changes.prizes) return { draft, chosen: draft };
      // A pattern that did not fit another game comes back with a game that it fits.
      const { prizes } = changed(before.chosen, { ...draft, prizes: before.chosen.prizes });
      return { draft: { ...draft, prizes }, chosen: before.chosen };
    });

  /** The settings to send, or null if the word list is showing what is wrong with it. */
  const validate = async (): Promise<BingoSettings | null> => {
    if (draft.variant !== "words") return settingsFrom(draft, []);
    const words = await list.validate(wordsNeeded(draft));
    if (!words) return null;
    const settings = settingsFrom(draft, words);
    if (fitsMessage(settings)) return settings;
    list.rejectAsTooLarge();
    return null;
  };

  const forget = () => {
    forgetDrafts();
    list.forget();
  };
  const isChanged = JSON.stringify(draft) !== JSON.stringify(start) || list.isChanged;
  return { draft, change, list, isChanged, validate, forget };
}

export type Settings = ReturnType<typeof useSettings>;
