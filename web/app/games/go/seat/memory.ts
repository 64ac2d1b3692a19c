import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../browser/storage";
import type { Color } from "../../../protocol";

/** What this browser remembers of its seat in one game. It holds no secret. */
interface SeatMemory {
  /** When it first showed this player the game, in the server's time. */
  since?: number;
  /** The key was saved, or the offer to save it was dismissed. */
  isOfferAnswered?: boolean;
  /** The seat that it asked for, until it has shown how that ended. The view does not say. */
  asked?: Color;
  wasLetIn?: boolean;
}

const STORAGE_KEY = "go-seats";

/** As many games as the home page lists. */
const MAX_ROOMS = 100;

const writes = signal(0);

/** Read each time, since another tab may have written. The latest room is last. */
function readAll(): [string, SeatMemory][] {
  try {
    return [...new Map<string, SeatMemory>(JSON.parse(readStored(STORAGE_KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

/** A component that calls this is drawn again after `remember`. */
export function recall(code: string): SeatMemory {
  void writes.value;
  return new Map(readAll()).get(code) ?? {};
}

export function remember(code: string, change: SeatMemory): void {
  const others = readAll().filter(([room]) => room !== code);
  const all = [...others, [code, { ...recall(code), ...change }]];
  writeStored(STORAGE_KEY, JSON.stringify(all.slice(-MAX_ROOMS)));
  writes.value++;
}
