import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../browser/storage";
import type { GoView } from "../../../protocol";
import type { Room } from "../../../state/room";
import { isSeated } from "../seat/holders";

/**
 * The latest room in which this browser lost its seat. The view does not say who was turned away.
 */
export const lostSeatIn = signal(readStored("go-freed"));

export function markSeatLost({ code }: Room<"go">): void {
  lostSeatIn.value = code;
  writeStored("go-freed", code);
}

export function noteFreedSeat(room: Room<"go">, before: GoView): void {
  const player = room.player.peek();
  // A seat that has moved to another device is not lost: its former holder can take it back.
  const hasSeat = (view: GoView) =>
    isSeated(view, player) || view.former_players.some((former) => former === player);
  const view = room.view.peek();
  const isFreed = before.phase !== "waiting" && view.phase === "waiting";
  if (isFreed && hasSeat(before) && !hasSeat(view)) markSeatLost(room);
}
