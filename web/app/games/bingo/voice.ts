import { signal } from "@preact/signals";
import { recall, remember } from "../../browser/storage";
import { speak } from "../../shell/speech";
import { language } from "../../text/catalogue";
import { NICKNAMES } from "./text/nicknames";

/** Each tab's own, so that a desk and a big screen on one laptop do not both speak. */
export const voiceOn = signal(false);

const recalled = () => recall("bingo.nicknames") === "yes";
export const nicknamesOn = signal(recalled());

// The desk's switch also reaches a big screen in the same browser.
addEventListener("storage", () => {
  nicknamesOn.value = recalled();
});

export function setNicknames(on: boolean): void {
  nicknamesOn.value = on;
  remember("bingo.nicknames", on ? "yes" : null);
}

/** The nicknames are English rhymes and jokes about numbers, which do not translate. */
export const hasNicknames = (variant: string) => language.value === "en" && variant !== "words";

export function nicknameOf(variant: string, ball: number): string | undefined {
  const wanted = nicknamesOn.value && hasNicknames(variant);
  return wanted ? NICKNAMES[ball - 1] : undefined;
}

export function say(text: string): void {
  if (voiceOn.peek()) speak(text);
}
