import { useMemo } from "preact/hooks";
import type { TableParts } from "../../games/game";
import type { GroupTable } from "../../protocol";
import { isolated } from "../../text";
import { Icon } from "../../ui/icon";
import { type Board, isPresent } from "./boards";
import { t } from "./text";

export const namesAt = ({ people }: Board): string[] =>
  people.map((person) => (person ? isolated(person.name) : t.removed));

export function resultText(board: Board, result: NonNullable<GroupTable["result"]>): string {
  if (result === "draw" || result === "void") return t.result[result];
  const winner = namesAt(board)[result === "first_wins" ? 0 : 1];
  return winner ? t.result.won(winner) : t.result.computerWon;
}

function statusOf(board: Board): string | null {
  const { table, away, stuck, people } = board;
  if (table?.result) return resultText(board, table.result);
  if (away.length > 0) {
    const word = t.attendance[away.every(isPresent) ? "background" : "away"];
    const names = away.map(({ name }) => isolated(name));
    return people.length > 1 ? t.board.named(word, names) : word;
  }
  if (stuck) return "losses" in stuck ? t.board.lost(stuck.losses) : t.board.idle(stuck.minutes);
  return table?.room ? null : t.board.notStarted;
}

export function Picture({ table, parts }: { table: GroupTable | null; parts: TableParts }) {
  const preview = table?.preview;
  // Each answer brings new objects, and a class has too many boards to draw again every second.
  const drawn = useMemo(
    () => preview && <parts.Preview preview={preview} />,
    [JSON.stringify(preview)],
  );
  return drawn ?? null;
}

export function BoardCard(props: { board: Board; parts: TableParts; onOpen(): void }) {
  const { board, parts, onOpen } = props;
  const { table, people, away, stuck } = board;
  const isPair = people.length > 1;
  const state = table?.result ? "done" : away.length > 0 ? "away" : stuck ? "stuck" : "playing";
  const note = table?.preview && !table.result && parts.note(table.preview);
  return (
    <li>
      <button type="button" class="group-board" data-state={state} onClick={onOpen}>
        {namesAt(board).map((name, seat) => (
          <span key={seat} class="group-board-name">
            <strong>{name}</strong>
            {isPair && !table?.result && table?.to_move === seat && (
              <>
                <Icon name="play" />
                <span class="visually-hidden">{t.board.toMove}</span>
              </>
            )}
          </span>
        ))}
        <Picture table={table} parts={parts} />
        {!isPair && table?.room && (
          <span class="hint">
            {table.challenge && <span>{t.board.challenge(table.challenge)}</span>}
            {t.board.tally(table.attempts, table.wins, table.hints)}
          </span>
        )}
        <span class="group-board-status">{statusOf(board) ?? note}</span>
      </button>
    </li>
  );
}
