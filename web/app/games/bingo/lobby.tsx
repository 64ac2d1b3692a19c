import { InvitationDetails } from "../../room/invitation";
import { BallWord } from "./ball";
import { Desk } from "./desk";
import { ToWin } from "./pattern";
import { type BingoRoom, guestsHere } from "./state";
import { t } from "./text";

/** The host's table before a round: the invitation, who has come, and the start. */
export function Lobby({ room }: { room: BingoRoom }) {
  const guests = guestsHere(room);
  return (
    <div class="bingo-lobby">
      <div class="bingo-welcome">
        <BallWord word={t.word} />
        <div role="status">
          <h2>{guests === 0 ? t.lobby.nobody : t.lobby.guests(guests)}</h2>
        </div>
        <p class="bingo-aside">{guests === 0 ? t.lobby.invite : t.lobby.ready}</p>
        <ToWin view={room.view.value} />
        <Desk room={room} />
      </div>
      <div class="panel">
        <h2>{t.lobby.scan}</h2>
        <InvitationDetails code={room.code} />
      </div>
    </div>
  );
}
