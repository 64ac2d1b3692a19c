// The keyboard's counterpart of the tap guard. A key that is pressed twice would call two balls, or
// press the button that has just taken the focus.

import { useLayoutEffect } from "preact/hooks";

const GUARD_MS = 400;

/** Where a key writes or chooses something, and is no command. */
export const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";

/** Outside the hook, because a first press may open another page. */
let last: { key: string; at: number } | null = null;
let isIgnoring = false;

function isCommand({ key, keyCode, isComposing, target }: KeyboardEvent): boolean {
  // Safari marks the Enter that ends a composition only by this code.
  if (isComposing || keyCode === 229 || !(target instanceof Element)) return false;
  if (key === "Enter") return !target.matches("textarea");
  return key?.length === 1 && !target.matches(TEXT_FIELDS);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp } = event;
  isIgnoring = key === last?.key && (repeat ? key === "Enter" : timeStamp - last.at < GUARD_MS);
  if (isIgnoring) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!repeat) last = isCommand(event) ? { key, at: timeStamp } : null;
}

/** Firefox presses the focused button when Space comes up. */
function onKeyUp(event: KeyboardEvent): void {
  if (isIgnoring) event.preventDefault();
  isIgnoring = false;
}

/** Ignores a key that comes again at once, with no other key, tap or typing in between. */
export function useDoublePressGuard(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const forget = () => (last = null);
    addEventListener("keydown", onKeyDown, options);
    addEventListener("keyup", onKeyUp, options);
    addEventListener("input", forget, options);
    addEventListener("pointerdown", forget, options);
    return () => listening.abort();
  }, []);
}
