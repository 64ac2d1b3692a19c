import type { ComponentChildren } from "preact";
import type { Color } from "../../../protocol";
import { refusedSeatLink } from "../../../room/seat-link";
import type { Room } from "../../../state/room";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { useScopedState } from "../../../ui/scope";
import type { OpenKeyDialog, RoomProps } from "./holders";
import { labels } from "./labels";
import { OwnKey, Recover } from "./lazy";

export function useKeyDialog(room: Room<"go">): [ComponentChildren, OpenKeyDialog] {
  const key = room.you.value.seat_key ?? null;
  const [opened, setOpened] = useScopedState<{ color?: Color } | null>(key, null);
  const refused = refusedSeatLink.value;
  const close = () => {
    refusedSeatLink.value = null;
    setOpened(null);
  };
  const showsKey = key && !refused;
  const dialog = (opened || refused) && (
    <Dialog title={showsKey ? labels.ownKey : labels.useKey} onClose={close}>
      {showsKey ? (
        <OwnKey room={room} seatKey={key} />
      ) : (
        <Recover room={room} color={opened?.color} refusedLink={refused} onDone={close} />
      )}
    </Dialog>
  );
  return [dialog, (color) => setOpened({ color })];
}

export function KeyIcon() {
  return <Icon path="M3 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0m7.7-3.2L20 3.5M16.5 7l3 3" />;
}

export function KeyButton({ room, open }: RoomProps & { open: OpenKeyDialog }) {
  const label = room.you.value.seat_key ? labels.ownKey : labels.useKey;
  return (
    <Button variant="quiet" class="square" aria-label={label} title={label} onClick={() => open()}>
      <KeyIcon />
    </Button>
  );
}
