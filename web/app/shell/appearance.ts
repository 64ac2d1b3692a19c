import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import { language, translating } from "../text/catalogue";

const night = matchMedia("(prefers-color-scheme: dark)");
const system = signal(night.matches ? "dark" : "light");
night.addEventListener("change", () => {
  system.value = night.matches ? "dark" : "light";
});

const chosen = signal(recall("theme"));
addEventListener("storage", () => {
  chosen.value = recall("theme");
});

export const dark = computed(() => (chosen.value ?? system.value) === "dark");

/** Switching back to what the system has goes back to following it. */
export function toggleDark(): void {
  const theme = dark.value ? "light" : "dark";
  chosen.value = theme === system.value ? null : theme;
  remember("theme", chosen.value);
}

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = dark.value ? "dark" : "light";
  root.lang = language.value === "zh" ? "zh-Hans" : language.value;
  root.classList.toggle("translating", translating());
});
