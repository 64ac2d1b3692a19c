import { useLayoutEffect, useRef } from "preact/hooks";
import type { Event } from "../protocol";
import type { Kind, Room, ViewOf } from "../state/room";

/**
 * Subscribes to the room's live events while the component is mounted, for sounds and
 * announcements.
 */
export function useEvents<K extends Kind>(
  room: Room<K>,
  listener: (event: Event, before: ViewOf<K>) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => room.onEvent((event, before) => latest.current(event, before)), [room]);
}
