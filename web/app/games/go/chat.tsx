import { Chat as RoomChat } from "../../room/chat";
import { NameForm } from "../../room/name-form";
import { navigate, route } from "../../shell/router";
import type { Room } from "../../state/room";
import { t } from "../../text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useDraft } from "../../ui/draft";
import { COLORS } from "./points";

type Props = { room: Room<"go"> };

/** Asks a watcher for a name. */
function JoinChat({ room }: Props) {
  // A draft, so that the question outlasts the step from the watching page, which joins nameless.
  const [isAsking, setAsking, stopAsking] = useDraft(`${room.code}.join-chat`, false);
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
    // The button that had the focus is replaced by the message box.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".chat-composer input")?.focus(),
    );
    return null;
  };
  return (
    <>
      <Button size="small" onClick={ask}>
        {t.chat.join}
      </Button>
      {isAsking && !isWatchPage && (
        <Dialog title={t.chat.join} onClose={stopAsking}>
          <p class="muted">{t.chat.joinWhy}</p>
          <NameForm submit={t.chat.join} onSubmit={join} />
        </Dialog>
      )}
    </>
  );
}

/** The chat of a Go game, in which watchers can write too. */
export function Chat({ room }: Props) {
  const { players, former_players, phase } = room.view.value;
  const isWatcher = (player: string) =>
    !former_players.includes(player) && COLORS.every((color) => players[color]?.player !== player);
  // While a seat is empty, giving a name would take it.
  const nameless = phase === "waiting" ? undefined : <JoinChat room={room} />;
  return <RoomChat room={room} isWatcher={isWatcher} nameless={nameless} />;
}
