import type { Kind, Room } from "../state/room";

/** Keeps this game's subscription in step with this browser's choice. */
export function useNotices<K extends Kind>(_room: Room<K>): void {}

/** Switches notices on and off, or says why this browser cannot have them. */
export function NoticeSwitch<K extends Kind>(_props: { room: Room<K> }) {
  return null;
}
