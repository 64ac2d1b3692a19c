import type { MyGame } from "../protocol";
import { Link } from "../shell/router";
import { connection } from "../shell/session";
import { Panel } from "../ui/panel";
import { useTitle } from "../ui/title";
import { useAnswer } from "./answers";
import { Awaited } from "./awaited";
import { GameList } from "./game-list";
import { words } from "./text";
import { currentLine } from "./wording";

const FEW = 4;

/** A game that is still going must not be pushed out of sight by quick ones that are over. */
function rank({ my_turn, game }: MyGame): number {
  const over = game.kind === "nim" ? game.winner !== null : game.phase === "finished";
  return my_turn ? 0 : over ? 2 : 1;
}

export default function MyGames() {
  const { answer, stranger, unreachable } = useAnswer("my_games");
  const games = answer && [...answer.games].sort((a, b) => rank(a) - rank(b));
  const entries = games?.map((mine) => ({
    ...currentLine(mine, connection.player.value),
    kind: mine.game.kind,
    room: mine.room,
    at: mine.updated_at,
  }));
  const waiting = answer?.games.filter((mine) => mine.my_turn).length ?? 0;
  useTitle(waiting ? words.waiting(waiting) : null);
  return (
    <Panel title={words.myGames} class="my-games" aside={<Link to="me">{words.record}</Link>}>
      {!entries && !stranger ? (
        <Awaited unreachable={unreachable} />
      ) : !entries?.length ? (
        <p class="empty">{words.noGames}</p>
      ) : (
        <GameList entries={entries} few={Math.max(FEW, waiting)} />
      )}
      {entries && unreachable && <p class="hint">{words.outOfDate}</p>}
    </Panel>
  );
}
