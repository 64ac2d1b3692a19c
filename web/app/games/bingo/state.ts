import type { BingoView, Event } from "../../protocol";
import type { Room, ViewOf } from "../../state/room";

export type BingoRoom = Room<"bingo">;

export function apply(view: ViewOf<"bingo">, event: Event): ViewOf<"bingo"> {
  if (event.kind === "called") {
    const called_clues = view.called_clues.concat(event.clue ?? []);
    return { ...view, calls: [...view.calls, event.ball], called_clues };
  }
  if (event.kind !== "won") return view;
  const { kind: _, ...winner } = event;
  return { ...view, winners: [...view.winners, winner] };
}

/** Whether the host can change the game. With no caller, that lasts until the first win. */
export const isChangeable = ({ phase, caller, winners }: BingoView) =>
  phase === "waiting" || (phase === "calling" && caller === "none" && winners.length === 0);

/** Whether the host can begin an interval, a raffle or a new night. */
export const isBetweenRounds = (view: BingoView) => view.phase === "finished" || isChangeable(view);

/** How many guests are connected, the host apart. */
export function guestsHere(room: BingoRoom): number {
  const presence = room.presence.value;
  if (!presence) return 0;
  const hostHere = presence.here?.includes(room.view.value.host.player) ?? true;
  return Math.max(0, presence.players - (hostHere ? 1 : 0));
}
