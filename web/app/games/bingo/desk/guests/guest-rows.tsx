import type { Guest } from "../../../../protocol";
import { shownName } from "../../../../text";
import type { BingoRoom } from "../../state";
import { t } from "../text";

/** The server's limit on the list. */
const MAX_LISTED = 200;
/** A list this short needs no search. */
const MAX_WITHOUT_SEARCH = 5;

export function GuestSearch(props: { guests: number; value: string; onChange(to: string): void }) {
  if (props.value === "" && props.guests <= MAX_WITHOUT_SEARCH) return null;
  return (
    <input
      type="search"
      class="input"
      aria-label={t.guests.search}
      placeholder={t.guests.search}
      maxLength={100}
      value={props.value}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

export function MoreGuests({ listed }: { listed: Guest[] }) {
  return listed.length === MAX_LISTED ? <p class="hint">{t.guests.more}</p> : null;
}

type Props = { room: BingoRoom; guests: Guest[]; onChoose(guest: Guest): void };

export function GuestRows({ room, guests, onChoose }: Props) {
  const { phase, host, caller } = room.view.value;
  // Marks make no event, so with no caller the list could not follow them.
  const calling = phase === "calling" && caller !== "none";
  return (
    <ul class="desk-guests">
      {guests.map((guest) => (
        <li key={guest.player}>
          <button type="button" aria-haspopup="dialog" onClick={() => onChoose(guest)}>
            <i data-here={guest.here || undefined} />
            <bdi>{shownName(guest)}</bdi>{" "}
            <small>
              {guest.player === host.player ? t.guests.you : !guest.here && t.guests.away}
            </small>{" "}
            <span class="badge" data-near={(calling && (guest.to_go ?? 2) < 2) || undefined}>
              {calling && guest.to_go !== null
                ? t.guests.toGo(guest.to_go)
                : t.guests.holds(guest.cards)}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
