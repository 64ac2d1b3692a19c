import { useEffect, useRef } from "preact/hooks";

/** Takes the focus on arrival, since what had it has just left the page. */
export function useFocusOnMount<E extends HTMLElement>() {
  const element = useRef<E>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
