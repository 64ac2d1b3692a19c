import { useState } from "preact/hooks";
import type { Guest } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import { GuestDialog } from "./guest-dialog";
import type { useGuestList } from "./guest-list";
import { GuestRows, GuestSearch, MoreGuests } from "./guest-rows";
import { RemoveSeveral } from "./remove-several";

/** With fewer guests it is as quick to remove them one at a time. */
const SEVERAL = 3;

interface Props extends ReturnType<typeof useGuestList> {
  room: BingoRoom;
  search: string;
  onSearch(text: string): void;
}

/** Who is here, nearest to winning first. */
export function Guests({ room, guestList, refresh, search, onSearch }: Props) {
  const [chosen, choose] = useState<Guest | null>(null);
  const [isRemoving, setRemoving] = useState(false);
  const listed = guestList?.listed ?? [];
  return (
    <>
      {guestList && guestList.cards > 0 && <p class="hint">{t.guests.cards(guestList.cards)}</p>}
      <GuestSearch guests={guestList?.guests ?? 0} value={search} onChange={onSearch} />
      {listed.length === 0 ? (
        <p class="hint">{search ? t.guests.noMatch : t.guests.none}</p>
      ) : (
        <GuestRows room={room} guests={listed} onChoose={choose} />
      )}
      <MoreGuests listed={listed} />
      {listed.length >= SEVERAL && (
        <Button variant="quiet" size="small" icon="leave" onClick={() => setRemoving(true)}>
          {t.several.title}
        </Button>
      )}
      {chosen && (
        <GuestDialog room={room} guest={chosen} onClose={() => choose(null)} onChange={refresh} />
      )}
      {isRemoving && (
        <RemoveSeveral room={room} onClose={() => setRemoving(false)} onChange={refresh} />
      )}
    </>
  );
}
