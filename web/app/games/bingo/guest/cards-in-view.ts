import { useEffect, useRef } from "preact/hooks";

/** The height of the Bingo button, which floats over the bottom of the window. */
const CLAIM_PX = 56;

/** A `ref` for the cards. When play begins, it scrolls the header away if they need the room. */
export function useCardsInView(playing: boolean) {
  const cards = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const table = cards.current?.closest(".bingo-table");
    if (!playing || !cards.current || !table) return;
    const hidden = cards.current.getBoundingClientRect().bottom + CLAIM_PX - innerHeight;
    const header = table.getBoundingClientRect().top;
    if (hidden > 0 && header > 0) scrollBy(0, header);
  }, [playing]);
  return cards;
}
