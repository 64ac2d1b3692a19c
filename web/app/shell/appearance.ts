import { computed, effect, signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";
import { language, translating } from "../text/catalogue";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const system = signal(prefersDark.matches ? "dark" : "light");
prefersDark.addEventListener("change", () => {
  system.value = prefersDark.matches ? "dark" : "light";
});

const chosen = signal(readStored("theme"));
addEventListener("storage", () => {
  chosen.value = readStored("theme");
});

export const dark = computed(() => (chosen.value ?? system.value) === "dark");

/** Choosing the system's theme clears the override, so the page follows the system again. */
export function toggleDark(): void {
  const theme = dark.value ? "light" : "dark";
  chosen.value = theme === system.value ? null : theme;
  writeStored("theme", chosen.value);
}

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = dark.value ? "dark" : "light";
  root.lang = language.value === "zh" ? "zh-Hans" : language.value;
  root.classList.toggle("translating", translating());
});
