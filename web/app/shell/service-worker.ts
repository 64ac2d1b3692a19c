// The page's side of the service worker, which exists only while notices are switched on.

import { effect, signal } from "@preact/signals";
import { base } from "../browser/base-url";
import { readStored, writeStored } from "../browser/storage";
import { language } from "../text/catalogue";

/** Whether the player has switched notices on in this browser. */
export const noticesWanted = signal(readStored("notices") !== null);

export function wantNotices(wanted: boolean): void {
  writeStored("notices", wanted ? "on" : null);
  noticesWanted.value = wanted;
}

/** A worker cannot read the page's storage, so its address tells it the language. */
export const registerWorker = () =>
  navigator.serviceWorker.register(new URL(`service-worker.js?language=${language.value}`, base));

/** Keeps the worker in the page's language, and answers it when a notification is clicked. */
export function connectToWorker(): void {
  if (!navigator.serviceWorker) return;
  addEventListener("storage", () => {
    noticesWanted.value = readStored("notices") !== null;
  });
  effect(() => void (noticesWanted.value && registerWorker().catch(() => {})));
  navigator.serviceWorker.addEventListener("message", ({ data, ports }) => {
    if (data?.type === "where") ports[0]?.postMessage(location.href);
    else if (data?.type === "show" && location.href.split("#")[0] !== data.page) {
      location.assign(data.link);
    }
  });
}
