import { useLayoutEffect, useRef } from "preact/hooks";
import { TEXT_FIELDS } from "./double-press";

/** What each key does now, by its lower-case name. */
type Keys = Partial<Record<" " | "b" | "p" | "r" | "?", () => void>>;

const CONTROL = "button, summary, select, input";

/**
 * The host's single-key shortcuts. They are disabled while a dialog is open, and in a text field
 * unless it has `data-shortcuts`.
 */
export function useKeys(keys: Keys): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    // Space activates a control that was focused with Tab. After a click, it is still the shortcut.
    let tabbing = false;
    let taken = false;
    const press = (event: KeyboardEvent) => {
      const { key, target } = event;
      if (key === "Tab") tabbing = true;
      const run = current.current[key?.toLowerCase() as keyof Keys];
      if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(target instanceof Element)) return;
      if (target.matches(TEXT_FIELDS) && !target.matches("[data-shortcuts]")) return;
      if (document.querySelector("dialog[open]")) return;
      if (key === " " && tabbing && target.matches(CONTROL)) return;
      event.preventDefault();
      taken = key === " ";
      if (!event.repeat) run();
    };
    // Firefox presses the focused button when Space comes up.
    const lift = (event: KeyboardEvent) => {
      if (taken) event.preventDefault();
      taken = false;
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", lift, { signal });
    addEventListener("pointerdown", () => (tabbing = false), { signal });
    return () => listening.abort();
  }, []);
}
