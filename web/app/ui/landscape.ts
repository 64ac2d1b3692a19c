import { useEffect } from "preact/hooks";

/** The same query as in the style sheets, which give the board the screen's whole height. */
const SIDEWAYS_PHONE = "(min-width: 35rem) and (max-height: 30rem) and (orientation: landscape)";

/** Scrolls to the top, or just past the masthead where the board needs its room. */
export function showBoard(): void {
  const top = document.querySelector(".group-bar + *") ?? document.querySelector(".page");
  if (matchMedia(SIDEWAYS_PHONE).matches) top?.scrollIntoView();
  else scrollTo(0, 0);
}

/** On a phone held sideways, scrolls the masthead away whenever a board comes on show. */
export function useBoardInView(shown: boolean): void {
  useEffect(() => {
    if (!shown) return;
    const sideways = matchMedia(SIDEWAYS_PHONE);
    const show = () => {
      if (sideways.matches) showBoard();
    };
    show();
    sideways.addEventListener("change", show);
    return () => sideways.removeEventListener("change", show);
  }, [shown]);
}
