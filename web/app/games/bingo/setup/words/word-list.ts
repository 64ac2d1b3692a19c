// The host's list as typed, and as the server understood it.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDraft } from "../../../../ui/draft";
import { edited, type Source, sourceOf } from "./list-source";
import { type FileChoices, type ListChoices, type ParsedList, readList } from "./read-list";

const TYPING_MS = 200;
export const MAX_CLUE = 200;

interface Fault {
  code: string;
  file?: string;
  /** The word whose clue is at fault. */
  word?: string;
}

/** The file whose text is in the box, kept so that it can be read in another way. */
interface OpenFile extends Pick<ParsedList, "encoding" | "sheets" | "sheet" | "unformatted"> {
  file: File;
}

interface Entries {
  words: string[];
  clues: string[];
}

function clueFault({ words, clues }: Entries): Fault | null {
  const bare = words.find((_, at) => !clues[at]);
  if (bare) return { code: "no_clue", word: bare };
  const long = words.find((_, at) => [...(clues[at] ?? "")].length > MAX_CLUE);
  return long ? { code: "long_clue", word: long } : null;
}

/** The list is kept under `key` until it is forgotten. */
export function useWordList(key: string, initialWords: string[], initialClues: string[] = []) {
  const initial = sourceOf(initialWords, initialClues);
  const start = useMemo(() => initial, [initial.text]);
  const [source, setSource, forgetSource] = useDraft<Source>(key, start);
  const [reading, setReading] = useState<ParsedList | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const [removed, setRemoved, forgetRemoved] = useDraft<string[]>(`${key}.removed`, []);
  const [rejections, setRejections] = useState(0);
  const [opened, setOpened] = useState<OpenFile | null>(null);
  const [wantsPairs, setWantsPairs] = useState(false);
  const latest = useRef({ source, wantsPairs });
  latest.current = { source, wantsPairs };
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lastOpening = useRef(0);

  const kept = (list: Entries | null): Entries => {
    const isKept = (_: string, at: number) => !removed.includes(list?.words[at] ?? "");
    return { words: list?.words.filter(isKept) ?? [], clues: list?.clues.filter(isKept) ?? [] };
  };
  const refresh = async (pairs: boolean) => {
    // A later answer about the same text would clear the fault that this one leads to.
    clearTimeout(timer.current);
    const { text, ...choices } = source;
    const outcome = await readList(new Blob([text]), { ...choices, pairs });
    // An answer about older text may arrive after one about newer.
    if (latest.current.source === source && latest.current.wantsPairs === wantsPairs) {
      setReading(typeof outcome === "string" ? null : outcome);
      setFault(typeof outcome === "string" ? { code: outcome } : null);
    }
    return outcome;
  };
  useEffect(() => {
    if (!source.text) return setReading(null);
    timer.current = setTimeout(() => refresh(wantsPairs), TYPING_MS);
    return () => clearTimeout(timer.current);
  }, [source, wantsPairs]);

  const reject = (why: Fault | null) => {
    if (why) setFault(why);
    setRejections((rejections) => rejections + 1);
    return null;
  };
  /** Reads the text as it stands now, for a host who submits straight after typing. */
  const check = async (needed: number, pairs: boolean) => {
    const outcome = await refresh(pairs);
    if (typeof outcome === "string") return reject(null);
    const entries = kept(outcome);
    const count = entries.words.length;
    return count >= needed && count <= outcome.max_words ? entries : reject(null);
  };
  /** A file that cannot be read leaves the list as it was. */
  const open = async (file: File, choices: FileChoices = {}) => {
    const opening = ++lastOpening.current;
    const outcome = await readList(file, { ...choices, pairs: wantsPairs });
    if (opening !== lastOpening.current) return;
    if (typeof outcome === "string") return setFault({ code: outcome, file: file.name });
    const { text, sheets, sheet, unformatted } = outcome;
    setFault(text.trim() ? null : { code: "empty", file: file.name });
    if (!text.trim()) return;
    const chosen = choices.encoding ? { name: choices.encoding, guessed: false } : null;
    const encoding = outcome.encoding ?? chosen;
    setOpened({ file, encoding, sheets, unformatted, sheet });
    setRemoved([]);
    setReading(outcome);
    setSource({ text });
  };

  const { words, clues } = kept(reading);
  return {
    source,
    reading,
    fault,
    rejections,
    opened,
    words,
    /** One for each word and "" where it has none, or none at all if the list has no pairs. */
    clues,
    removed: (reading?.words.length ?? 0) - words.length,
    remove: (word: string) => setRemoved([...removed, word]),
    restore: () => setRemoved([]),
    choose: (choice: ListChoices) => setSource({ ...source, ...choice }),
    setWantsPairs,
    isChanged: JSON.stringify(source) !== JSON.stringify(start) || removed.length > 0,
    forget() {
      forgetSource();
      forgetRemoved();
      setOpened(null);
    },
    replace(words: string[], clues: string[] = []) {
      setRemoved([]);
      setReading(null);
      setOpened(null);
      setSource(sourceOf(words, clues));
    },
    type(text: string) {
      if (!text) setRemoved([]);
      setFault(null);
      // Reading the file again would undo the edit.
      setOpened(null);
      setSource(edited(source, text));
    },
    open,
    /** For a list that reads well, but is too much to send with the other settings. */
    rejectAsTooLarge: () => void reject({ code: "too_large" }),
    /** The words, or null if the form is showing what is wrong with them. */
    validate: async (needed: number) => (await check(needed, wantsPairs))?.words ?? null,
    /** Like `validate`, for a game in which every word needs a clue. */
    async validatePairs(needed: number): Promise<Entries | null> {
      const entries = await check(needed, true);
      const why = entries && clueFault(entries);
      return why ? reject(why) : entries;
    },
  };
}

export type WordList = ReturnType<typeof useWordList>;
