import { useEffect, useRef } from "preact/hooks";

/** The height of the Bingo button, which floats over the bottom of the window. */
const CLAIM_PX = 64;

/**
 * A `ref` for a strip of tickets. When play begins it scrolls the page's header away, if the last
 * ticket needs the room.
 */
export function useStripInView(playing: boolean) {
  const tickets = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const table = tickets.current?.closest(".bingo-table");
    if (!playing || !tickets.current || !table) return;
    const hidden = tickets.current.getBoundingClientRect().bottom + CLAIM_PX - innerHeight;
    const header = table.getBoundingClientRect().top;
    if (hidden > 0 && header > 0) scrollBy(0, header);
  }, [playing]);
  return tickets;
}
