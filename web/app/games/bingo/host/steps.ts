// The host's next step, which the desk's main button and the big screen's space bar both take.

import { readDraft } from "../../../browser/drafts";
import type { BingoView } from "../../../protocol";
import { currentGame, nextPlace } from "../event";
import { ballsOf, HIDDEN } from "../rules/balls";
import type { BingoRoom } from "../state";
import { latestPending, send } from "./send";

type Step = "start" | "call" | "closeRaffle" | "nextRound" | "nextGame" | "interval";

export const canCall = (view: BingoView) =>
  view.phase === "calling" &&
  view.caller !== "none" &&
  !view.cage &&
  !view.held &&
  view.tie_until === null &&
  view.calls.length < ballsOf(view).count;

/** What follows a round that is over. Null after the programme's last game. */
export function stepAfterRound(view: BingoView): Step | null {
  if (view.programme.length === 0) return "nextRound";
  if (nextPlace(view) >= view.programme.length) return null;
  // The host may have called the interval by hand already.
  return currentGame(view)?.intermission && !view.intermission ? "interval" : "nextGame";
}

export function nextStep(view: BingoView): Step | null {
  if (view.phase === "calling") return canCall(view) ? "call" : null;
  if (view.shows_raffle) return "closeRaffle";
  return view.phase === "waiting" ? "start" : stepAfterRound(view);
}

export const phraseKey = (room: BingoRoom) => `bingo.phrase.${room.code}.${room.view.value.round}`;

/**
 * Whether the round is sealed, counting a pending action. Only then is the phrase shown and sent.
 */
export const sealedOrSealing = (room: BingoRoom) =>
  latestPending(room, "seal")?.sealed ?? room.view.value.draw?.seal != null;

export const isStepping = (room: BingoRoom) =>
  room.isPending("start") || room.isPending("next_round") || room.isPending("call");

export async function takeStep(room: BingoRoom, step: Step): Promise<boolean> {
  if (isStepping(room)) return false;
  switch (step) {
    case "start": {
      const typed = sealedOrSealing(room) && readDraft(phraseKey(room))?.value;
      return send(room, { kind: "start", phrase: `${typed || ""}` });
    }
    case "call":
      return send(room, { kind: "call" });
    case "closeRaffle":
      return send(room, { kind: "close_raffle" });
    case "nextGame":
      if (!(await send(room, { kind: "next_round" }))) return false;
      // A game with no caller is under way at once.
      return room.view.peek().phase !== "waiting" || send(room, { kind: "start" });
    default:
      return send(room, { kind: "next_round" });
  }
}

export function reveal(room: BingoRoom): void {
  const isDue = room.view.peek().calls.includes(HIDDEN) && !room.isPending("reveal");
  if (isDue) void send(room, { kind: "reveal" });
}

export function togglePause(room: BingoRoom): void {
  const { phase, interval_ms, paused } = room.view.peek();
  if (phase !== "calling" || interval_ms === null || room.isPending("pause")) return;
  void send(room, { kind: "pause", paused: !paused });
}
