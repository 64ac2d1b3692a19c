// The browser's Back closes an open dialog, instead of leaving the page. For that, a dialog adds one
// history entry with the page's own address. Going back by script cannot be waited for, so the
// entry stays when the dialog is closed in another way, and Back then passes over it.

import { saveScroll } from "./scroll";

/** What closes each open dialog, the topmost last. */
const closers: (() => void)[] = [];

/** The address of the dialogs' entry, while that is the current one. */
let entryUrl = currentEntryUrl();

function currentEntryUrl(): string | null {
  return history.state?.dialog ? location.href : null;
}

function addEntry(): void {
  if (entryUrl !== null || closers.length === 0) return;
  saveScroll();
  history.pushState({ ...history.state, dialog: true }, "");
  entryUrl = location.href;
}

addEventListener(
  "popstate",
  (event) => {
    const leftEntry = entryUrl === location.href && !history.state?.dialog;
    entryUrl = currentEntryUrl();
    if (!leftEntry) return;
    event.stopImmediatePropagation();
    const close = closers.at(-1);
    if (!close) return history.back();
    close();
    // Another dialog may still be open after the next render, and needs an entry again.
    setTimeout(addEntry);
  },
  { capture: true },
);

/** Makes Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Whether the current entry is the dialogs'. If so, the caller must replace it. */
export function takeDialogEntry(): boolean {
  const isCurrent = entryUrl !== null;
  entryUrl = null;
  return isCurrent;
}
