/** Browsers limit how often the history may be written. */
const SAVE_AFTER_MS = 200;

// The browser's own restoration would run too early, before the page's data has loaded.
history.scrollRestoration = "manual";

let saveTimer: ReturnType<typeof setTimeout> | undefined;
let targetY: number | null = null;

const resizeObserver = new ResizeObserver(() => {
  if (targetY === null) return;
  scrollTo(0, targetY);
  if (scrollY >= targetY - 1) stopRestoring();
});

function stopRestoring(): void {
  targetY = null;
  resizeObserver.disconnect();
}

/** Saves the scroll position in the current history entry. */
export function saveScroll(): void {
  clearTimeout(saveTimer);
  if (targetY === null) history.replaceState({ ...history.state, scrollY }, "");
}

/**
 * Restores the saved position once the page is tall enough. A new history entry starts at the top.
 */
export function restoreScroll(): void {
  clearTimeout(saveTimer);
  stopRestoring();
  targetY = history.state?.scrollY || null;
  if (targetY === null) scrollTo(0, 0);
  else resizeObserver.observe(document.body);
}

addEventListener("scroll", () => {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveScroll, SAVE_AFTER_MS);
});
for (const type of ["wheel", "pointerdown", "keydown"])
  addEventListener(type, stopRestoring, { passive: true });
restoreScroll();
