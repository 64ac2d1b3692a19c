import { useState } from "preact/hooks";
import type { Guest } from "../../../protocol";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Panel } from "../../../ui/panel";
import { useConfirm } from "../../../ui/scope";
import { type BingoRoom, guestsHere } from "../state";
import { useGuestList } from "./guest-list";
import { GuestRows, GuestSearch, MoreGuests } from "./guest-rows";
import { OtherEntry, SameName } from "./lost-cards";
import { isPending, send } from "./send";
import { t } from "./text";

/** The server's limit. */
const MAX_HAND = 12;

function GuestDialog(props: { room: BingoRoom; guest: Guest; onClose(): void; onChange(): void }) {
  const { room, guest, onClose, onChange } = props;
  const { player, name } = guest;
  const view = room.view.value;
  const [cards, setCards] = useState(guest.cards);
  const [isMoving, setMoving] = useState(false);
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
  const onMoved = () => {
    onClose();
    onChange();
  };
  if (isMoving) return <OtherEntry {...{ room, guest, onMoved, onClose }} />;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="desk-stepper">
        <IconButton variant="plain" icon="minus" label={t.guests.fewer} {...deal(cards - 1)} />
        <output>{t.guests.holds(cards)}</output>
        <IconButton variant="plain" icon="plus" label={t.guests.another} {...deal(cards + 1)} />
      </div>
      {view.calls.length > 0 && !view.late_cards_win && <p class="hint">{t.guests.late}</p>}
      <Button icon="swap" onClick={() => setMoving(true)}>
        {t.lost.open}
      </Button>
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
  const { phase } = room.view.value;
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
      <SameName room={room} listed={listed} onMoved={refresh} />
      <GuestSearch guests={guestList?.guests ?? 0} value={search} onChange={setSearch} />
      {listed.length === 0 ? (
        <p class="hint">{search ? t.guests.noMatch : t.guests.none}</p>
      ) : (
        <GuestRows room={room} guests={listed} onChoose={choose} />
      )}
      <MoreGuests listed={listed} />
      {chosen && (
        <GuestDialog room={room} guest={chosen} onClose={() => choose(null)} onChange={refresh} />
      )}
    </Panel>
  );
}
