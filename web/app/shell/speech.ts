import { computed, effect, signal } from "@preact/signals";
import { muted } from "../browser/sound";
import { language } from "../text/catalogue";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Most browsers list their voices some time after the page has loaded. */
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener?.("voiceschanged", () => {
  voices.value = synthesis.getVoices();
});

/** A voice on the device comes first: it is prompt, and a hall may have no internet. */
function rank({ lang, localService, default: isDefault }: SpeechSynthesisVoice): number {
  const regional = navigator.languages.includes(lang.replace("_", "-"));
  return (localService ? 4 : 0) + (isDefault ? 2 : 0) + (regional ? 1 : 0);
}

const voice = computed(() =>
  voices.value
    .filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language.value)
    .sort((a, b) => rank(b) - rank(a))
    .at(0),
);

/** Whether this browser has a voice for the page's language. */
export const canSpeak = computed(() => voice.value !== undefined);

// Browsers allow speech only after a tap. Capturing lets that same tap speak.
let tapped = false;
for (const type of ["click", "keydown"])
  addEventListener(type, () => (tapped = true), { capture: true, once: true });

export function stopSpeaking(): void {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

effect(() => {
  if (muted.value) stopSpeaking();
});

/** Says this in place of whatever is being said, so that speech never lags behind the game. */
export function speak(text: string): void {
  const chosen = voice.peek();
  if (!chosen || !tapped || muted.peek()) return;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  synthesis?.speak(utterance);
}
