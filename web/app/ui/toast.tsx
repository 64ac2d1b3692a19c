import { signal } from "@preact/signals";
import { play, sounds } from "../browser/sound";
import type { Refused } from "../net/connection";
import { type ErrorTexts, errorText } from "../text";
import { Icon } from "./icon";

const SHOWN_MS = 5_000;
const MAX_SHOWN = 3;

type Tone = "done" | "error" | "info";
const toasts = signal<{ id: number; text: string; tone: Tone }[]>([]);
let count = 0;

/** Shows a sentence for a moment; screen readers say it too. */
export function toast(text: string, tone: Tone = "info", shownMs = SHOWN_MS): void {
  const id = count++;
  const others = toasts.peek().filter((shown) => shown.text !== text);
  toasts.value = [...others, { id, text, tone }].slice(-MAX_SHOWN);
  setTimeout(() => {
    toasts.value = toasts.peek().filter((shown) => shown.id !== id);
  }, shownMs);
}

/** Waits for a request, shows its refusal if there is one, and says whether it went through. */
export async function attempt(request: Promise<Refused | null> | Refused | null, own?: ErrorTexts) {
  const refused = await request;
  // Leaving a room fails its requests, and `reportUnsent` says what that means.
  if (refused && refused.code !== "not_in_room") {
    toast(errorText(refused, own), "error");
    play(sounds.refused);
  }
  return !refused;
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ id, text, tone }) => (
        <p key={id} class={`toast toast-${tone}`}>
          <Icon name={tone === "done" ? "check" : "info"} />
          {text}
        </p>
      ))}
    </div>
  );
}
