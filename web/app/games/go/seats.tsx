import type { Color } from "../../protocol";
import { StoneIcon } from "./board/stone";
import { COLORS } from "./points";
import type { Table } from "./table";
import { words } from "./text";

function Seat({ table, color }: { table: Table; color: Color }) {
  const { players, phase, to_play, accepted } = table.view;
  const person = players[color];
  const here = table.room.presence.value?.here;
  const mine = color === table.color;
  const away = !mine && person && here && !here.includes(person.player);
  const toPlay = phase === "playing" && to_play === color;
  const note = mine ? words.seat.you : away && words.seat.away;
  return (
    <li class="go-seat" data-color={color} data-active={toPlay}>
      <StoneIcon color={color} />
      <span class="visually-hidden">{words.colors[color]}</span>
      <span class="go-seat-name">
        <bdi title={person?.name}>{person?.name ?? words.seat.empty}</bdi>
        {note && <small data-away={!mine}> {note}</small>}
      </span>
      <span class="go-seat-detail">
        {phase === "scoring" && accepted[color]
          ? words.seat.accepted
          : words.seat.prisoners(table.shown.captures[color])}
      </span>
      {toPlay && <span class="visually-hidden">{words.seat.toPlay}</span>}
    </li>
  );
}

export function Seats({ table }: { table: Table }) {
  return (
    <ul class="go-seats" aria-label={words.seat.players}>
      {COLORS.map((color) => (
        <Seat key={color} table={table} color={color} />
      ))}
    </ul>
  );
}
