// A scope is a string or number that names the state which something on screen refers to, such as a
// round or a card's number. When the scope changes, local state is reset and open questions close.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { confirm, type Question } from "./dialog";

export type Scope = string | number | boolean | null;

/**
 * Like `useState`, but back at `initial` as soon as `scope` changes. A setter from an earlier
 * scope does nothing, so a late answer to an old question is never shown.
 */
export function useScopedState<T>(scope: Scope, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState(0);
  const box = useMemo<{ set?: { value: T } }>(() => ({}), [scope]);
  const set = (value: T) => {
    box.set = { value };
    redraw((count) => count + 1);
  };
  return [box.set ? box.set.value : initial, set];
}

/** Asks before an action. The question is withdrawn when `scope` changes or the component goes. */
export function useConfirm(scope: Scope): (question: Question) => Promise<boolean> {
  const lifetime = useMemo(() => new AbortController(), [scope]);
  useLayoutEffect(() => () => lifetime.abort(), [lifetime]);
  return (question) => confirm(question, lifetime.signal);
}
