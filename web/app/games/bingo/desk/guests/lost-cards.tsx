// A guest whose browser has forgotten them joins again, and is then in the list twice. The host
// moves the cards from the old entry to the new one.

import { useState } from "preact/hooks";
import type { Guest } from "../../../../protocol";
import { isolated, shownName } from "../../../../text";
import { Button, IconButton } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { useDraft } from "../../../../ui/draft";
import { type Scope, useConfirm } from "../../../../ui/scope";
import { toast } from "../../../../ui/toast";
import { send } from "../../host/send";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { useGuestList } from "./guest-list";
import { GuestRows, GuestSearch, MoreGuests } from "./guest-rows";

const nameKey = ({ name }: Guest) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** The two names are often the same, so each comes with whether that guest is here. */
const describe = (guest: Guest) => t.lost.guest(isolated(shownName(guest)), guest.here);

/** Gives a function that asks, moves the cards, and says whether they were moved. */
function useMoveCards(room: BingoRoom, scope: Scope) {
  const confirm = useConfirm(scope);
  return async (from: Guest, to: Guest): Promise<boolean> => {
    const title = t.lost.question(describe(from), describe(to));
    // `to_go` is null for cards that were dealt late, so `from` is probably the new entry.
    const warning = from.to_go === null && to.to_go !== null ? `${t.lost.reversed} ` : "";
    const body = warning + t.lost.effect(describe(to));
    if (!(await confirm({ title, body, yes: t.lost.yes }))) return false;
    const isMoved = await send(room, { kind: "move_cards", from: from.player, to: to.player });
    if (isMoved) toast(t.lost.done(isolated(to.name)), "done");
    return isMoved;
  };
}

type Props = { room: BingoRoom; onMoved(): void };

/** Asks for a guest's other entry: the old one of a guest who is here, or else the new one. */
export function OtherEntry({
  room,
  guest,
  onMoved,
  onClose,
}: Props & { guest: Guest; onClose(): void }) {
  const [search, setSearch] = useState("");
  const { guestList } = useGuestList(room, search);
  const moveCards = useMoveCards(room, guest.player);
  const listed = guestList?.listed ?? [];
  const likelihood = (other: Guest) =>
    2 * Number(nameKey(other) === nameKey(guest)) + Number(other.here !== guest.here);
  const others = listed
    .filter(({ player, cards }) => player !== guest.player && (cards > 0 || !guest.here))
    .sort((a, b) => likelihood(b) - likelihood(a) || a.name.localeCompare(b.name));
  const choose = async (other: Guest) => {
    if (await (guest.here ? moveCards(other, guest) : moveCards(guest, other))) onMoved();
  };
  const name = isolated(shownName(guest));
  return (
    <Dialog title={t.lost.open} onClose={onClose}>
      <p class="muted">{guest.here ? t.lost.whichOld(name) : t.lost.whichNew(name)}</p>
      <GuestSearch guests={guestList?.guests ?? 0} value={search} onChange={setSearch} />
      {others.length > 0 && <GuestRows room={room} guests={others} onChoose={choose} />}
      {guestList && others.length === 0 && (
        <p class="hint">{search ? t.guests.noMatch : t.lost.nobody}</p>
      )}
      <MoreGuests listed={listed} />
    </Dialog>
  );
}

/** Offers the move when a guest who is here has the name of one who is away with cards. */
export function SameName({ room, listed, onMoved }: Props & { listed: Guest[] }) {
  const [dismissed, setDismissed] = useDraft<string[]>(`${room.code}.same-name`, []);
  const guests = listed.filter(
    ({ player }) => player !== room.view.value.host.player && !dismissed.includes(player),
  );
  const away = new Map(
    guests.filter(({ here, cards }) => !here && cards > 0).map((old) => [nameKey(old), old]),
  );
  const to = guests.find((guest) => guest.here && away.has(nameKey(guest)));
  const from = to && away.get(nameKey(to));
  const moveCards = useMoveCards(room, `${from?.player} ${to?.player}`);
  if (!from || !to) return null;
  return (
    <div class="desk-same-name">
      <p>{t.lost.sameName(isolated(to.name))}</p>
      <IconButton
        icon="close"
        label={t.lost.twoPeople}
        onClick={() => setDismissed([...dismissed, from.player, to.player])}
      />
      <Button size="small" onClick={async () => (await moveCards(from, to)) && onMoved()}>
        {t.lost.open}
      </Button>
    </div>
  );
}
