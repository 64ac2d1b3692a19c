import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../shell/announcer";
import type { Room } from "../../../state/room";
import { showBoard } from "../../../ui/landscape";
import { toast } from "../../../ui/toast";
import { t } from "../text";
import { isSeated } from "./holders";
import { labels } from "./labels";

/** Tells a player that their game has begun, or that they have their seat again in one that had. */
export function useSeatAnnouncement(room: Room<"go">): void {
  const view = room.view.value;
  const { color } = room.you.value;
  const isWaiting = view.phase === "waiting";
  const isListed = isSeated(view, room.player.value);
  const was = useRef<"waiting" | "watching" | "seated" | null>(null);
  useEffect(() => {
    if (isWaiting) was.current = "waiting";
    else if (!isListed) was.current = "watching";
    // The player's colour and the view arrive in separate messages, so wait for both.
    else if (color) {
      if (was.current === "waiting") announce(t.play.begun(color));
      if (was.current === "watching") toast(labels.seated, "done");
      if (was.current) showBoard();
      was.current = "seated";
    }
  }, [isWaiting, isListed, color]);
}
