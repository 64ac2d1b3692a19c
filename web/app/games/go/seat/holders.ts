import type { Color, GoView, Person } from "../../../protocol";
import type { Room } from "../../../state/room";
import { isComputer } from "../rules/computer";
import { COLORS, other } from "../rules/points";

export type RoomProps = { room: Room<"go"> };

/** Shows a player their key. Anyone else gets the ways back to a seat, or to that of `color`. */
export type OpenKeyDialog = (color?: Color) => void;

export const isSeated = ({ players }: GoView, player: string | null): boolean =>
  COLORS.some((color) => players[color]?.player === player);

/** Whether a seat's holder has no connection to the room. False where that is not known. */
export function isAway(room: Room<"go">, color: Color): boolean {
  const holder = room.view.value.players[color];
  const here = room.presence.value?.here;
  return !isComputer(room.view.value, color) && !!holder && !!here && !here.includes(holder.player);
}

/** Who asks this player for the opponent's seat. */
export function claimToAnswer(room: Room<"go">): Person | null {
  const { color } = room.you.value;
  return color && room.view.value.seat_claims[other(color)];
}
