import type { TableParts } from "../../games/game";
import type { TableResult } from "../../protocol";
import { Link } from "../../shell/router";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/field";
import { attempt } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { namesAt, Picture, resultText } from "./board-card";
import type { Board } from "./boards";
import { t } from "./text";

const RESULTS: TableResult[] = ["first_wins", "second_wins", "draw", "void"];

interface Props {
  room: GroupRoom;
  round: number;
  board: Board;
  parts: TableParts;
  onClose(): void;
}

export function BoardDialog({ room, round, board, parts, onClose }: Props) {
  const { table } = board;
  const sent = room.pending.value.find((action) => action.kind === "set_result");
  const overruled = table?.is_overruled ? table.result : null;
  return (
    <Dialog title={namesAt(board).join(" – ")} onClose={onClose}>
      <Picture table={table} parts={parts} />
      {table?.preview && <p class="muted">{parts.note(table.preview)}</p>}
      {table?.room ? (
        <Link
          to={`r/${table.room}${table.players.includes(room.player.value) ? "" : "/watch"}`}
          class="button"
        >
          {t.board.watch}
        </Link>
      ) : (
        <p class="muted">{t.board.notStarted}</p>
      )}
      {table && board.people.length > 1 && (
        <Select
          label={t.result.label}
          hint={t.result.hint}
          value={sent ? sent.result : overruled}
          onChange={(result) =>
            attempt(room.act({ kind: "set_result", round, table: table.number, result }))
          }
          options={[
            { value: null, label: t.result.asPlayed },
            ...RESULTS.map((value) => ({ value, label: resultText(board, value) })),
          ]}
        />
      )}
    </Dialog>
  );
}
