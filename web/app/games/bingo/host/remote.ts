// The big screen only ever watches, so no secret can reach it. When the desk has opened it, it
// passes the host's keys to the desk's tab, which acts on them.

import { useEffect } from "preact/hooks";
import type { BingoRoom } from "../state";
import { nextStep, reveal, takeStep, togglePause } from "./steps";

type Command = "step" | "pause" | "reveal";

/** Whether this page was opened from a desk that is still there. */
export const hasDesk = (room: BingoRoom): boolean =>
  room.player.value === room.view.value.host.player && opener?.closed === false;

export function tellDesk(room: BingoRoom, command: Command): void {
  opener?.postMessage({ bingo: room.code, command }, location.origin);
}

export function useScreenCommands(room: BingoRoom): void {
  useEffect(() => {
    const onMessage = ({ origin, data }: MessageEvent) => {
      if (origin !== location.origin || data?.bingo !== room.code) return;
      const step = nextStep(room.view.peek());
      if (data.command === "pause") togglePause(room);
      else if (data.command === "reveal") reveal(room);
      else if (data.command === "step" && step) void takeStep(room, step);
    };
    addEventListener("message", onMessage);
    return () => removeEventListener("message", onMessage);
  }, [room]);
}
