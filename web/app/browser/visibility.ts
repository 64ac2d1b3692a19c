import { signal } from "@preact/signals";

/** Whether the page is out of sight: behind another tab, minimised, or on a locked phone. */
export const pageHidden = signal(document.hidden);

document.addEventListener("visibilitychange", () => {
  pageHidden.value = document.hidden;
});
