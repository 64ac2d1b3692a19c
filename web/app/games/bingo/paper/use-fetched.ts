import { useEffect, useState } from "preact/hooks";
import type { Run } from "../../../protocol";
import type { BingoRoom } from "../state";
import { writeRuns } from "./runs";

const TYPING_MS = 200;
const NONE: never[] = [];

/** Gives the cards or books with these numbers, or why they could not be had. */
type Fetch<Item> = (room: BingoRoom, runs: Run[]) => Promise<Item[] | string>;

/** Fetches the cards or books with these numbers. `items` is empty while they are loading. */
export function useFetched<Item>(
  room: BingoRoom,
  runs: Run[],
  fetch: Fetch<Item>,
): { items: Item[]; error?: string } {
  const wanted = writeRuns(runs);
  const [got, setGot] = useState<{ wanted: string; items: Item[] | string }>();
  const { online } = room;
  useEffect(() => {
    if (!online) return;
    let current = true;
    const timer = setTimeout(async () => {
      const items = await fetch(room, runs);
      if (current) setGot({ wanted, items });
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [room, wanted, online, room.view.value.programme]);
  if (got?.wanted !== wanted) return { items: NONE };
  return typeof got.items === "string" ? { items: NONE, error: got.items } : { items: got.items };
}
