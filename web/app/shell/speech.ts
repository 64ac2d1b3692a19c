import { computed, effect, signal } from "@preact/signals";
import { muted } from "../browser/sound";
import { language } from "../text/catalogue";
import { chooseVoice } from "./voice-choice";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Most browsers list their voices some time after the page has loaded. */
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener?.("voiceschanged", () => {
  voices.value = synthesis.getVoices();
});

const voice = computed(() => chooseVoice(voices.value, language.value, navigator.languages));

/** Whether this browser has a voice for the page's language. */
export const canSpeak = computed(() => voice.value !== undefined);

/** For a language tag such as "fr" or "pt-BR". */
export const voiceFor = (tag: string) =>
  chooseVoice(voices.value, tag.toLowerCase().split("-")[0] ?? "", [tag]);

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
export function speak(text: string, tag?: string | null): void {
  const chosen = tag ? voiceFor(tag) : voice.peek();
  if (!chosen || !tapped || muted.peek()) return;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  synthesis?.speak(utterance);
}
