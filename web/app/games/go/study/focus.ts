import { useEffect, useRef } from "preact/hooks";

/** Focuses an element on mount, for a view that replaces the one that had the focus. */
export function useFocusOnMount<E extends HTMLElement>() {
  const element = useRef<E>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
