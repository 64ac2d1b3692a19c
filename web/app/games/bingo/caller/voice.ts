import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../browser/storage";
import { speak } from "../../../shell/speech";
import { language } from "../../../text/catalogue";
import { NICKNAMES } from "../text/nicknames";

/**
 * Not stored or shared between tabs, so that the host's page and a big screen do not both speak.
 */
export const voiceOn = signal(false);

const storedNicknames = () => readStored("bingo.nicknames") === "yes";
export const nicknamesOn = signal(storedNicknames());

// The desk's switch also reaches a big screen in the same browser.
addEventListener("storage", () => {
  nicknamesOn.value = storedNicknames();
});

export function setNicknames(on: boolean): void {
  nicknamesOn.value = on;
  writeStored("bingo.nicknames", on ? "yes" : null);
}

/** The nicknames are English rhymes and jokes about numbers, which do not translate. */
export const hasNicknames = (variant: string) => language.value === "en" && variant !== "words";

export function nicknameOf(variant: string, ball: number): string | undefined {
  const wanted = nicknamesOn.value && hasNicknames(variant);
  return wanted ? NICKNAMES[ball - 1] : undefined;
}

export function say(text: string, languageTag?: string | null): void {
  if (voiceOn.peek()) speak(text, languageTag);
}
