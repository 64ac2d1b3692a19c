import { useState } from "preact/hooks";
import type { Line, Summaries } from "../games/summary";
import type { MyGame } from "../protocol";
import { connection } from "../shell/connection";
import { Link } from "../shell/router";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { useTitle } from "../ui/title";
import { type Entry, GameList } from "./game-list";
import { HideButton } from "./hide-button";
import { Placeholder } from "./placeholder";
import { t } from "./text";
import { useAnswer } from "./use-answer";

const FEW = 4;

/** The sort key: games that wait for this player, then others in progress, then finished ones. */
function rank({ my_turn, game }: MyGame, summaries: Summaries): number {
  if (my_turn) return 0;
  return summaries[game.kind].isFinished(game) ? 2 : 1;
}

function lineOf({ my_turn, game }: MyGame, summaries: Summaries): Line {
  const line = summaries[game.kind].currentLine(game, connection.player.value);
  return my_turn ? { ...line, status: t.yourMove, tone: "turn" } : line;
}

export default function MyGames({ summaries }: { summaries: Summaries }) {
  const { answer, hasNoToken, unreachable, refresh } = useAnswer("my_games");
  // While games are being hidden the list stands still, so that each "Undo" stays in its place.
  const [frozen, setFrozen] = useState<MyGame[] | null>(null);
  const [hidden, setHidden] = useState<string[]>([]);
  const games =
    frozen ?? (answer && [...answer.games].sort((a, b) => rank(a, summaries) - rank(b, summaries)));
  const toggleHiding = () => {
    setHidden([]);
    setFrozen(frozen ? null : (games ?? null));
  };
  const entryOf = (mine: MyGame): Entry => {
    const { room, game, updated_at } = mine;
    const entry = { ...lineOf(mine, summaries), kind: game.kind, room, at: updated_at };
    if (!frozen) return entry;
    const isHidden = hidden.includes(room);
    const onChange = (hides: boolean) => {
      setHidden((rooms) => (hides ? [...rooms, room] : rooms.filter((other) => other !== room)));
      return refresh();
    };
    const isFinished = summaries[game.kind].isFinished(game);
    return {
      ...entry,
      ...(isHidden && { status: t.hide.hidden, tone: "hidden" }),
      action: <HideButton {...{ room, isFinished, isHidden, onChange }} title={entry.title} />,
    };
  };
  const entries = games?.map(entryOf);
  const waiting = answer?.games.filter((mine) => mine.my_turn).length ?? 0;
  useTitle(waiting ? t.waiting(waiting) : null);
  const footer = (
    <Button variant={frozen ? "primary" : "quiet"} size="small" onClick={toggleHiding}>
      {frozen ? t.hide.done : t.hide.start}
    </Button>
  );
  return (
    <Panel title={t.myGames} class="my-games" aside={<Link to="me">{t.record}</Link>}>
      {!entries && !hasNoToken ? (
        <Placeholder unreachable={unreachable} />
      ) : !entries?.length ? (
        <p class="empty">{t.noGames}</p>
      ) : (
        <GameList
          entries={entries}
          few={Math.max(FEW, games?.filter((mine) => mine.my_turn).length ?? 0)}
          footer={footer}
        />
      )}
      {frozen && <p class="hint">{t.hide.why}</p>}
      {entries && unreachable && <p class="hint">{t.outOfDate}</p>}
    </Panel>
  );
}
