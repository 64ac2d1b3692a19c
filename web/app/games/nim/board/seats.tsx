import type { Side } from "../../../protocol";
import type { Room } from "../../../state/room";
import { moverOf, nameOf } from "../rules/sides";
import { SIDES } from "../rules/terms";
import { t } from "../text";

/** The two people, in the place of the computer's face. */
export function Seats({ room }: { room: Room<"nim"> }) {
  const view = room.view.value;
  const here = room.presence.value?.here;
  const isAway = (side: Side) => {
    const person = side === "player" ? view.player : view.opponent;
    return !!here && !!person && !here.includes(person.player);
  };
  const marked = view.winner ?? moverOf(view);
  return (
    <ul class="nim-seats">
      {SIDES.map((side) => (
        <li key={side} aria-current={side === marked}>
          <span>{nameOf(view, side)}</span>
          {isAway(side) && <small>{t.two.away}</small>}
        </li>
      ))}
    </ul>
  );
}
