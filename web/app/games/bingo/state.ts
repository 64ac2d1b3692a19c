import type { Event } from "../../protocol";
import type { Room, ViewOf } from "../../state/room";

export type BingoRoom = Room<"bingo">;

export function apply(view: ViewOf<"bingo">, event: Event): ViewOf<"bingo"> {
  if (event.kind === "called") return { ...view, calls: [...view.calls, event.ball] };
  if (event.kind !== "won") return view;
  const { kind: _, ...winner } = event;
  return { ...view, winners: [...view.winners, winner] };
}

/** How many guests are connected, the host apart. */
export function guestsHere(room: BingoRoom): number {
  const presence = room.presence.value;
  if (!presence) return 0;
  const hostHere = presence.here?.includes(room.view.value.host.player) ?? true;
  return Math.max(0, presence.players - (hostHere ? 1 : 0));
}
