/** Browsers limit how often the history may be written. */
const SAVE_AFTER_MS = 200;

// The browser would restore the place before a room or a list had arrived to fill the page.
history.scrollRestoration = "manual";

let saving: ReturnType<typeof setTimeout> | undefined;
let wanted: number | null = null;

const growth = new ResizeObserver(() => {
  if (wanted === null) return;
  scrollTo(0, wanted);
  if (scrollY >= wanted - 1) giveUp();
});

function giveUp(): void {
  wanted = null;
  growth.disconnect();
}

/** Notes the place in this entry of the history. */
export function saveScroll(): void {
  clearTimeout(saving);
  if (wanted === null) history.replaceState({ ...history.state, scrollY }, "");
}

/** Goes to this entry's place as soon as the page is long enough; a new entry's is the top. */
export function restoreScroll(): void {
  clearTimeout(saving);
  giveUp();
  wanted = history.state?.scrollY || null;
  if (wanted === null) scrollTo(0, 0);
  else growth.observe(document.body);
}

addEventListener("scroll", () => {
  clearTimeout(saving);
  saving = setTimeout(saveScroll, SAVE_AFTER_MS);
});
for (const type of ["wheel", "pointerdown", "keydown"])
  addEventListener(type, giveUp, { passive: true });
restoreScroll();
