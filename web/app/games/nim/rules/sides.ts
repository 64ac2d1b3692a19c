import type { NimView, Side } from "../../../protocol";
import type { Room } from "../../../state/room";
import { isolated } from "../../../text";
import { t } from "../text";

export const otherSide = (side: Side): Side => (side === "player" ? "computer" : "player");

export const isForTwo = (view: NimView): boolean => view.players === 2;

/** Mirrors `View::to_move` in the protocol, for a game that is being played. */
export function moverOf({ moves, first }: Pick<NimView, "moves" | "first">): Side {
  const last = moves.at(-1);
  return last ? otherSide(last.by) : first;
}

/** The side that the page calls "you". Null for a watcher, and for two at one screen. */
export function ownSide(room: Room<"nim">): Side | null {
  const { role, side } = room.you.value;
  return role === "player" && !room.view.value.shared_screen ? (side ?? "player") : null;
}

/** Null for the computer. */
export function nameOf(view: NimView, side: Side): string | null {
  if (view.shared_screen) return t.two.players[side];
  const person = side === "player" ? view.player : view.opponent;
  return person && isolated(person.name);
}
