import { useState } from "preact/hooks";
import { manifestOf } from "../../games";
import type { GroupRound } from "../../protocol";
import { isolated, joinParts } from "../../text";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/field";
import { Panel } from "../../ui/panel";
import { useScopedState } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { t as group } from "../text";
import { BoardCard } from "./board-card";
import { BoardDialog } from "./board-dialog";
import { boardsOf, isPresent, type Overview, unpaired } from "./boards";
import { tableParts } from "./table-parts";
import { t } from "./text";

/** With fewer boards than this, they are all in sight anyway. */
const MANY_BOARDS = 13;

/** The bye and any latecomers, any two of whom can still be given a game. */
function Unpaired({ room, overview }: { room: GroupRoom; overview: Overview }) {
  const [picked, setPicked] = useState<string[]>([]);
  const isRunning = !overview.round?.is_over;
  const people = unpaired(overview).filter(
    (it) => it.player === overview.bye || (isRunning && isPresent(it)),
  );
  if (people.length === 0) return null;
  const mayPair = isRunning && people.length > 1;
  const players = people.map(({ player }) => player);
  const [first, second] =
    people.length === 2 ? players : picked.filter((it) => players.includes(it));
  const toggle = (player: string) =>
    setPicked(
      picked.includes(player)
        ? picked.filter((it) => it !== player)
        : [...picked.slice(-1), player],
    );
  const pair = () => first && second && attempt(room.act({ kind: "add_pair", first, second }));
  return (
    <div class="row group-unpaired">
      <span class="muted">{t.round.unpaired}</span>
      {people.map(({ player, name }) => {
        const label = player === overview.bye ? t.round.bye(isolated(name)) : isolated(name);
        return mayPair && people.length > 2 ? (
          <Button
            key={player}
            size="small"
            aria-pressed={picked.includes(player)}
            onClick={() => toggle(player)}
          >
            {label}
          </Button>
        ) : (
          <strong key={player}>{label}</strong>
        );
      })}
      {mayPair && (
        <Button size="small" variant="primary" disabled={!second} onClick={pair}>
          {t.round.pairThem}
        </Button>
      )}
    </div>
  );
}

export function RoundPanel(props: { room: GroupRoom; overview: Overview; round: GroupRound }) {
  const { room, overview, round } = props;
  const [opened, open] = useScopedState<string | null>(round.number, null);
  const [isFiltered, setFiltered] = useScopedState(`${round.number} ${round.is_over}`, false);
  const parts = tableParts[round.game.kind];
  if (!parts) return null;
  const isPair = round.pairing !== "computer";
  const boards = boardsOf(overview, room.now(), parts.stuckAfterMs);
  const stuck = boards.filter((board) => board.stuck).length;
  const away = boards.flatMap((board) => board.away).length;
  const finished = boards.filter(({ table }) => table?.result).length;
  const shown = boards.filter((it) => !isFiltered || it.stuck || it.away.length > 0);
  const openBoard = boards.find(({ key }) => key === opened);
  const game = manifestOf(round.game.kind)?.tile.name ?? "";
  return (
    <Panel class="group-round">
      <div class="row">
        <h2>{group.round(round.number)}</h2>
        <span class="muted">
          {joinParts(game, parts.describe(round.game, isPair), t.pairings[round.pairing])}
        </span>
        {round.is_over && <span class="badge">{t.round.over}</span>}
        {(isPair || finished > 0) && (
          <span class="badge">{t.round.finished(finished, boards.length)}</span>
        )}
        {stuck > 0 && <span class="badge group-stuck">{t.round.stuck(stuck)}</span>}
        {away > 0 && <span class="badge">{t.round.away(away)}</span>}
        {boards.length >= MANY_BOARDS && !round.is_over && (
          <Switch label={t.round.filter} value={isFiltered} onChange={setFiltered} />
        )}
      </div>
      {isPair && <Unpaired room={room} overview={overview} />}
      <ul class="group-boards" data-few={boards.length <= 4}>
        {shown.map((board) => (
          <BoardCard key={board.key} board={board} parts={parts} onOpen={() => open(board.key)} />
        ))}
      </ul>
      {openBoard && (
        <BoardDialog
          room={room}
          round={round.number}
          board={openBoard}
          parts={parts}
          onClose={() => open(null)}
        />
      )}
    </Panel>
  );
}
