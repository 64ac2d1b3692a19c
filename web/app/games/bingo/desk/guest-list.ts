import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../../../protocol";
import type { BingoRoom } from "../state";

export type GuestList = Extract<Answer, { kind: "guests" }>;

/** The minimum time between requests, since each makes the server scan every card. */
const GAP_MS = 600;

/**
 * Who holds cards and how near they are, kept fresh. `refresh` is for changes that make no event.
 */
export function useGuestList(room: BingoRoom, search: string) {
  const [guestList, setGuestList] = useState<GuestList | null>(null);
  const [changes, setChanges] = useState(0);
  const askedAt = useRef(-GAP_MS);
  const { calls, round, prize, masks } = room.view.value;
  const { online } = room;

  useEffect(() => {
    if (!online) return;
    const ask = async () => {
      askedAt.current = performance.now();
      const { answer } = await room.ask({ kind: "guests", search });
      if (answer?.kind === "guests") setGuestList(answer);
    };
    const timer = setTimeout(ask, askedAt.current + GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [
    room,
    online,
    search,
    changes,
    calls,
    round,
    prize,
    masks,
    room.presence.value,
    room.you.value,
  ]);

  return { guestList, refresh: () => setChanges((changes) => changes + 1) };
}
