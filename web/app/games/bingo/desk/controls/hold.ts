import { useLayoutEffect, useState } from "preact/hooks";
import type { BingoView } from "../../../../protocol";
import { latestPending, send } from "../../host/send";
import type { BingoRoom } from "../../state";

const holds = ({ phase, caller }: BingoView) => phase === "calling" && caller !== "none";

/** Whether the paper check is open, and what opens and closes it. It holds the caller meanwhile. */
export function useHold(room: BingoRoom): [open: boolean, setOpen: (open: boolean) => void] {
  const view = room.view.value;
  // Once the round is over there is no hold, so only this page knows that the check is open.
  const [openedHere, setOpenedHere] = useState(false);
  const open = holds(view) ? (latestPending(room, "hold")?.held ?? view.held) : openedHere;
  useLayoutEffect(() => setOpenedHere(open), [open]);
  const setOpen = (held: boolean) => {
    if (holds(room.view.peek())) void send(room, { kind: "hold", held });
    setOpenedHere(held);
  };

  // Release the hold on a timed caller if the host leaves the page, so that the game goes on. Any
  // other caller waits for the host anyway, so its hold stays.
  const holdsTimer = open && view.interval_ms !== null && !view.paused;
  useLayoutEffect(() => {
    if (!holdsTimer) return;
    const listening = new AbortController();
    // In the capture phase, so that the router has not yet left the room.
    const options = { capture: true, signal: listening.signal };
    for (const leaving of ["pagehide", "popstate"])
      addEventListener(leaving, () => setOpen(false), options);
    return () => listening.abort();
  }, [room, holdsTimer]);
  return [open, setOpen];
}
