import type { Color } from "../../../protocol";
import { StoneIcon } from "../board/stone";
import { ClockFace } from "../clock/face";
import type { GoController } from "../controller";
import { isComputer } from "../rules/computer";
import { COLORS } from "../rules/points";
import { t } from "../text";

function Seat({ controller, color }: { controller: GoController; color: Color }) {
  const { players, phase, to_play, accepted, clock, time, shared_screen } = controller.view;
  const person = players[color];
  const here = controller.room.presence.value?.here;
  const mine = color === controller.ownColor;
  const computer = isComputer(controller.view, color);
  const holder = computer ? t.computer.name : (person?.name ?? t.seat.empty);
  const name = shared_screen ? t.colors[color] : holder;
  // A player who offered a rematch is waiting in the new room, and is not shown as away.
  const ahead = controller.view.rematch?.by === color;
  const away = !mine && !computer && !ahead && person && here && !here.includes(person.player);
  const toPlay = phase === "playing" && to_play === color;
  const note = mine ? t.seat.you : away && t.seat.away;
  return (
    <li
      class="go-seat"
      data-color={color}
      data-active={toPlay}
      data-timed={clock && !computer ? "" : undefined}
    >
      <StoneIcon color={color} />
      {!shared_screen && <span class="visually-hidden">{t.colors[color]}</span>}
      <span class="go-seat-name">
        <bdi title={name}>{name}</bdi>
        {note && <small data-away={!mine}> {note}</small>}
      </span>
      {clock && time && !computer && <ClockFace {...{ controller, color, clock, time }} />}
      <span class="go-seat-detail">
        {phase === "scoring" && accepted[color]
          ? t.seat.accepted
          : t.seat.prisoners(controller.shown.captures[color])}
      </span>
      {toPlay && <span class="visually-hidden">{t.seat.toPlay}</span>}
    </li>
  );
}

export function Seats({ controller }: { controller: GoController }) {
  return (
    <ul class="go-seats" aria-label={t.seat.players}>
      {COLORS.map((color) => (
        <Seat key={color} controller={controller} color={color} />
      ))}
    </ul>
  );
}
