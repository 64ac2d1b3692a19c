import { useEffect } from "preact/hooks";
import { shownName } from "../../../text";
import { BallWord } from "../board/ball";
import { useQuestion } from "../host/use-question";
import { wildText } from "../patterns/pattern";
import { Prizes } from "../prizes/house-rules";
import { Leaderboard } from "../prizes/leaderboard";
import { type BingoRoom, guestsHere } from "../state";
import { t as bingo } from "../text";
import { Fitted } from "./fitted";
import { t } from "./text";

/** More prizes than this are listed in two columns. */
const ONE_COLUMN = 4;

/** A guest whom the host renames makes no event, and a rude name must not stay up. */
const REFRESH_MS = 3_000;

/** The latest to come are first, and those that do not fit are left out. */
function Arrivals({ room }: { room: BingoRoom }) {
  const { answer, refresh } = useQuestion(room, { kind: "arrivals" }, [room.presence.value]);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <ul class="bingo-arrivals" translate={false}>
      {answer?.arrivals.map(shownName).map((name) => (
        <li key={name} dir="auto">
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Lobby({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const guests = guestsHere(room);
  const waiting =
    view.phase === "waiting" ? bingo.lobby.waiting(view.host.name) : bingo.caller.none;
  return (
    <div class="bingo-screen-lobby">
      <BallWord word={bingo.word} />
      <h2>{guests === 0 || view.phase !== "waiting" ? waiting : bingo.lobby.guests(guests)}</h2>
      <Arrivals room={room} />
      <Fitted class="bingo-screen-lists">
        <div data-many={view.prizes.length > ONE_COLUMN || undefined}>
          <h3>{t.prizes}</h3>
          <Prizes view={view} />
          <p class="bingo-screen-wild">{wildText(view)}</p>
        </div>
        <Leaderboard room={room} />
      </Fitted>
    </div>
  );
}
