import { useState } from "preact/hooks";
import { readDraft, writeDraft } from "../browser/drafts";

export type Update<T> = T | ((before: T) => T);

/**
 * Like `useState`, for what the user has typed or chosen and not yet used. It outlasts the
 * component, Back and a reload, in this tab. The value must be plain JSON, and never a secret.
 * `key` names the draft, with the room's code if it belongs to a room. The third item forgets it.
 */
export function useDraft<T>(
  key: string,
  initial: T,
): [value: T, set: (update: Update<T>) => void, forget: () => void] {
  const [, redraw] = useState(0);
  const current = (): T => (readDraft(key) ?? { value: initial }).value as T;
  const store = (draft: { value: T } | null) => {
    writeDraft(key, draft);
    redraw((count) => count + 1);
  };
  const set = (update: Update<T>) =>
    store({ value: update instanceof Function ? update(current()) : update });
  return [current(), set, () => store(null)];
}
