import type { ComponentChildren } from "preact";
import { watchSize } from "../../../browser/element-size";

/** The range of `--fit`, and how many times it is halved in the search. */
const LEAST = 0.2;
const MOST = 1;
const HALVINGS = 7;

function fit(box: HTMLElement): void {
  const fitsAt = (scale: number) => {
    box.style.setProperty("--fit", `${scale}`);
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  if (fitsAt(MOST)) return;
  let small = LEAST;
  let large = MOST;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

function keepFitted(box: HTMLElement | null) {
  if (!box) return;
  const changes = new MutationObserver(() => fit(box));
  changes.observe(box, { subtree: true, childList: true, characterData: true });
  const stopWatching = watchSize(box, () => fit(box));
  return () => {
    changes.disconnect();
    stopWatching();
  };
}

/**
 * Shrinks its content's font until all of it shows, since nobody can scroll a projector. It takes
 * the space that its parent gives it, and the content must be sized in ems.
 */
export function Fitted(props: { class: string; children: ComponentChildren }) {
  return (
    <div class="bingo-fitted" ref={keepFitted}>
      <div class={props.class}>{props.children}</div>
    </div>
  );
}
