import { Chat as RoomChat } from "../../../room/chat";
import { NameForm } from "../../../room/name-form";
import { navigate, route } from "../../../shell/router";
import type { Room } from "../../../state/room";
import { t } from "../../../text";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useDraft } from "../../../ui/draft";
import { COLORS } from "../rules/points";

type Props = { room: Room<"go"> };

type GiveNameProps = Props & { purpose: string; label: string; why: string; onNamed(): void };

/** A button for a watcher who has no name yet, which asks for one first. */
export function GiveName({ room, purpose, label, why, onNamed }: GiveNameProps) {
  // A draft, so that the question outlasts the step from the watching page, which joins nameless.
  const [isAsking, setAsking, stopAsking] = useDraft(`${room.code}.join-${purpose}`, false);
  const page = route.value;
  const isWatchPage = page.page === "room" && page.subPage === "watch";
  const ask = () => {
    setAsking(true);
    if (isWatchPage) navigate(`r/${room.code}`, { replace: true });
  };
  const join = async (name: string) => {
    const refused = await room.join(name);
    if (refused) return refused;
    stopAsking();
    onNamed();
    return null;
  };
  return (
    <>
      <Button size="small" onClick={ask}>
        {label}
      </Button>
      {isAsking && !isWatchPage && (
        <Dialog title={label} onClose={stopAsking}>
          <p class="muted">{why}</p>
          <NameForm submit={label} onSubmit={join} keepsPage />
        </Dialog>
      )}
    </>
  );
}

/** The button that had the focus is replaced by the message box. */
function focusMessageBox(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".chat-composer input")?.focus());
}

/** The chat of a Go game, in which watchers can write too. */
export function Chat({ room }: Props) {
  const { players, former_players, phase } = room.view.value;
  const isWatcher = (player: string) =>
    !former_players.includes(player) && COLORS.every((color) => players[color]?.player !== player);
  // While a seat is empty, giving a name would take it.
  const nameless =
    phase === "waiting" ? undefined : (
      <GiveName
        room={room}
        purpose="chat"
        label={t.chat.join}
        why={t.chat.joinWhy}
        onNamed={focusMessageBox}
      />
    );
  return <RoomChat room={room} isWatcher={isWatcher} nameless={nameless} />;
}
