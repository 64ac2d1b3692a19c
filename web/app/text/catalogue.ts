import { effect, signal } from "@preact/signals";

export type Language = "en" | "ja" | "zh";

export const language = signal<Language>("en");

type Translations<T> = { [L in Exclude<Language, "en">]?: () => Promise<{ default: T }> };

/**
 * Texts in the current language: `t.pass`, or `t.stones(3)` where a text has blanks. A component
 * that reads one is drawn again when the language changes, so read them in render, not at import.
 * A translation has the type of the English file, and is fetched when its language is chosen.
 */
export function catalogue<T extends object>(english: T, translations: Translations<T> = {}): T {
  const texts = signal(english);
  effect(() => {
    const wanted = language.value;
    const load = wanted === "en" ? undefined : translations[wanted];
    const show = (loaded: T) => {
      if (language.peek() === wanted) texts.value = loaded;
    };
    if (!load) show(english);
    else
      load().then(
        (file) => show(file.default),
        () => show(english),
      );
  });
  return new Proxy(english, { get: (_, key) => texts.value[key as keyof T] });
}
