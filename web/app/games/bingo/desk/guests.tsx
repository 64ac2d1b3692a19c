import { useState } from "preact/hooks";
import type { Guest } from "../../../protocol";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Panel } from "../../../ui/panel";
import { useConfirm } from "../../../ui/scope";
import { type BingoRoom, guestsHere } from "../state";
import { useGuestList } from "./guest-list";
import { isPending, send } from "./send";
import { t } from "./text";

/** The server's limits on a hand and on the list. */
const MAX_HAND = 12;
const MAX_LISTED = 200;
/** A list this short needs no search. */
const MAX_WITHOUT_SEARCH = 5;

function GuestDialog(props: { room: BingoRoom; guest: Guest; onClose(): void; onChange(): void }) {
  const { room, guest, onClose, onChange } = props;
  const { player, name } = guest;
  const view = room.view.value;
  const [cards, setCards] = useState(guest.cards);
  const confirm = useConfirm(player);
  const deal = (cards: number) => ({
    disabled: cards < 0 || cards > MAX_HAND,
    busy: isPending(room, "set_cards"),
    onClick: async () => {
      if (await send(room, { kind: "set_cards", player, cards })) setCards(cards);
      onChange();
    },
  });
  const remove = async () => {
    const question = { title: t.guests.removeTitle(name), body: t.guests.removeBody };
    if (!(await confirm({ ...question, yes: t.guests.removeYes, danger: true }))) return;
    if (await send(room, { kind: "remove", player })) onClose();
    onChange();
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="desk-stepper">
        <IconButton variant="plain" icon="minus" label={t.guests.fewer} {...deal(cards - 1)} />
        <output>{t.guests.holds(cards)}</output>
        <IconButton variant="plain" icon="plus" label={t.guests.another} {...deal(cards + 1)} />
      </div>
      {view.calls.length > 0 && !view.late_cards_win && <p class="hint">{t.guests.late}</p>}
      {player !== view.host.player && (
        <Button icon="leave" onClick={remove}>
          {t.guests.remove}
        </Button>
      )}
    </Dialog>
  );
}

/** Who is here, nearest to winning first. */
export function Guests({ room }: { room: BingoRoom }) {
  const { phase, host } = room.view.value;
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<Guest | null>(null);
  const { guestList, refresh } = useGuestList(room, search);
  const listed = guestList?.listed ?? [];
  const calling = phase === "calling";
  return (
    <Panel
      title={t.guests.title}
      aside={<span class="badge">{t.guests.here(guestsHere(room))}</span>}
    >
      {guestList && guestList.cards > 0 && (
        <p class="desk-tally">
          {calling && <strong>{t.guests.oneAway(guestList.one_away)}</strong>}{" "}
          <span class="hint">{t.guests.cards(guestList.cards)}</span>
        </p>
      )}
      {(search !== "" || (guestList?.guests ?? 0) > MAX_WITHOUT_SEARCH) && (
        <input
          type="search"
          class="input"
          aria-label={t.guests.search}
          placeholder={t.guests.search}
          maxLength={100}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {listed.length === 0 ? (
        <p class="hint">{search ? t.guests.noMatch : t.guests.none}</p>
      ) : (
        <ul class="desk-guests">
          {listed.map((guest) => (
            <li key={guest.player}>
              <button type="button" aria-haspopup="dialog" onClick={() => choose(guest)}>
                <i data-here={guest.here || undefined} />
                <bdi>{guest.name}</bdi>{" "}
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
      )}
      {listed.length === MAX_LISTED && <p class="hint">{t.guests.more}</p>}
      {chosen && (
        <GuestDialog room={room} guest={chosen} onClose={() => choose(null)} onChange={refresh} />
      )}
    </Panel>
  );
}
