import type { Line, Summaries } from "../games/summary";
import type { MyGame } from "../protocol";
import { connection } from "../shell/connection";
import { Link } from "../shell/router";
import { Panel } from "../ui/panel";
import { useTitle } from "../ui/title";
import { GameList } from "./game-list";
import { Placeholder } from "./placeholder";
import { words } from "./text";
import { useAnswer } from "./use-answer";

const FEW = 4;

/** The sort key: games that wait for this player, then others in progress, then finished ones. */
function rank({ my_turn, game }: MyGame, summaries: Summaries): number {
  if (my_turn) return 0;
  return summaries[game.kind].isFinished(game) ? 2 : 1;
}

function lineOf({ my_turn, game }: MyGame, summaries: Summaries): Line {
  const line = summaries[game.kind].currentLine(game, connection.player.value);
  return my_turn ? { ...line, status: words.yourMove, tone: "turn" } : line;
}

export default function MyGames({ summaries }: { summaries: Summaries }) {
  const { answer, hasNoToken, unreachable } = useAnswer("my_games");
  const games = answer && [...answer.games].sort((a, b) => rank(a, summaries) - rank(b, summaries));
  const entries = games?.map((mine) => ({
    ...lineOf(mine, summaries),
    kind: mine.game.kind,
    room: mine.room,
    at: mine.updated_at,
  }));
  const waiting = answer?.games.filter((mine) => mine.my_turn).length ?? 0;
  useTitle(waiting ? words.waiting(waiting) : null);
  return (
    <Panel title={words.myGames} class="my-games" aside={<Link to="me">{words.record}</Link>}>
      {!entries && !hasNoToken ? (
        <Placeholder unreachable={unreachable} />
      ) : !entries?.length ? (
        <p class="empty">{words.noGames}</p>
      ) : (
        <GameList entries={entries} few={Math.max(FEW, waiting)} />
      )}
      {entries && unreachable && <p class="hint">{words.outOfDate}</p>}
    </Panel>
  );
}
