import { useLayoutEffect } from "preact/hooks";
import type { Size } from "./pages";

/** Names the paper on the document's root, where the print styles for the whole page look for it. */
export function usePageSize(size: Size): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.paper = size;
    return () => document.documentElement.removeAttribute("data-paper");
  }, [size]);
}
