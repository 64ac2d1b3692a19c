import { batch, signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";

/** Each language's name in that language, so that anyone can find theirs. */
export const languages = { en: "English", ja: "日本語", zh: "简体中文" };
export type Language = keyof typeof languages;

function preferred(): Language {
  const tags = [readStored("language") ?? "", ...navigator.languages];
  const known = tags
    .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
    .find((word): word is Language => Object.hasOwn(languages, word));
  return known ?? "en";
}

export const language = signal(preferred());

/** Fetches one catalogue in a language, and returns a function that switches to it. */
type Fetch = (wanted: Language) => Promise<() => void>;
const catalogues: Fetch[] = [];
const pending = signal<Promise<unknown>[]>([]);

/** Whether any loaded code is still waiting for its translation. */
export const translating = () => pending.value.length > 0;

/** Waits for the translations of all the code that has been loaded so far. */
export const translated = () => Promise.all(pending.peek());

let latestChoice = language.peek();

/** Changes every text at once, or fails and changes none. */
export async function chooseLanguage(wanted: Language): Promise<void> {
  latestChoice = wanted;
  writeStored("language", wanted);
  const updates: (() => void)[] = [];
  // More catalogues may be added during the wait.
  while (updates.length < catalogues.length) {
    updates.push(
      ...(await Promise.all(catalogues.slice(updates.length).map((get) => get(wanted)))),
    );
  }
  if (latestChoice !== wanted) return;
  batch(() => {
    language.value = wanted;
    for (const update of updates) update();
  });
}

type Translations<T> = { [L in Exclude<Language, "en">]?: () => Promise<{ default: T }> };

/**
 * Texts in the current language: `t.pass`, or `t.stones(3)` where a text has blanks. A component
 * that reads one is drawn again when the language changes, so read them in render, not at import.
 * A translation has the type of the English file, and is fetched when its language is chosen.
 */
export function catalogue<T extends object>(english: T, translations: Translations<T> = {}): T {
  const texts = signal(english);
  const get: Fetch = async (wanted) => {
    const file = wanted === "en" ? undefined : await translations[wanted]?.();
    return () => {
      texts.value = file?.default ?? english;
    };
  };
  catalogues.push(get);
  const first = language.peek();
  if (first !== "en") {
    const request: Promise<void> = get(first)
      .then((update) => void (language.peek() === first && update()))
      // Fall back to English if the translation fails to load.
      .catch(() => {})
      .then(() => {
        pending.value = pending.peek().filter((other) => other !== request);
      });
    pending.value = [...pending.peek(), request];
  }
  return new Proxy(english, { get: (_, key) => texts.value[key as keyof T] });
}

/** Like `catalogue`, for a few short texts that cost less to bundle than to fetch. */
export function eagerCatalogue<T extends object>(texts: Record<Language, T>): T {
  return new Proxy(texts.en, { get: (_, key) => texts[language.value][key as keyof T] });
}
