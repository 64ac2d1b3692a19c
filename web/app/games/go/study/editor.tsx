import { useMemo, useState } from "preact/hooks";
import type { Board, Color, Point, Start } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import { Button } from "../../../ui/button";
import { Choice, Select } from "../../../ui/field";
import { COLORS, colorAt, MAX_SIZE, MIN_SIZE, stonesOf } from "../rules/points";
import { chainsWithoutLiberties, emptyBoard, put } from "../rules/position";
import { t as go } from "../text";
import { StudyBoard } from "./study-board";
import { t } from "./text";

const MAX_UNDO = 200;
const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

/** A position in the making, with the boards that came before it. */
type Draft = { board: Board; earlier: Board[]; toPlay: Color };

export const NEW_DRAFT: Draft = { board: emptyBoard(19), earlier: [], toPlay: "black" };

/** A board with stones on it keeps its own size. */
export const sizedIfEmpty = (draft: Draft, size: number): Draft =>
  stonesOf(draft.board).length > 0 ? draft : { ...draft, board: emptyBoard(size) };

/** Stones keep the names of their points, where the new board has them. */
function resized(board: Board, size: number): Board {
  const rows = [...emptyBoard(size), ...board].slice(-size);
  return rows.map((row) => row.padEnd(size, ".").slice(0, size));
}

type Props = { draft: Draft; onChange(draft: Draft): void; onDone(start: Start): void };

export function Editor({ draft, onChange, onDone }: Props) {
  const { board, earlier, toPlay } = draft;
  const [tool, setTool] = useState<Color | null>("black");
  const withoutLiberties = useMemo(() => chainsWithoutLiberties(board), [board]);
  const firstDeadStone = withoutLiberties[0]?.[0];
  const stones = stonesOf(board);
  const count = (color: Color) => stones.filter((stone) => stone.color === color).length;
  const colors = COLORS.map((value) => ({ value, label: go.colors[value] }));

  const change = (next: Board) =>
    onChange({ ...draft, board: next, earlier: [...earlier, board].slice(-MAX_UNDO) });
  const undo = () => {
    const previous = earlier.at(-1);
    if (previous) onChange({ ...draft, board: previous, earlier: earlier.slice(0, -1) });
  };
  const choose = (at: Point) => {
    const there = colorAt(board, at);
    const color = there === tool ? null : tool;
    if (color !== there) change(put(board, [at], color));
    announce(go.board.point(at, color, false));
  };

  return (
    <div class="study-desk">
      <div class="study-stage">
        <StudyBoard
          key={board.length}
          board={board}
          ghost={tool}
          outlined={withoutLiberties.flat()}
          onChoose={choose}
        />
      </div>
      <div class="study-side">
        <Choice<Color | null>
          label={t.editor.tool}
          value={tool}
          onChange={setTool}
          options={[...colors, { value: null, label: t.editor.erase }]}
          hint={t.editor.toolHint}
        />
        <div class="study-pair">
          <Select
            label={t.editor.size}
            value={board.length}
            onChange={(size) => change(resized(board, size))}
            options={SIZES.map((value) => ({ value, label: go.dimensions(value) }))}
          />
          <Choice
            label={t.editor.turn}
            value={toPlay}
            onChange={(color) => onChange({ ...draft, toPlay: color })}
            options={colors}
          />
        </div>
        <div class="row fill">
          <Button
            size="small"
            icon="undo"
            data-repeatable
            aria-disabled={earlier.length === 0}
            onClick={undo}
          >
            {t.editor.undo}
          </Button>
          <Button
            size="small"
            aria-disabled={stones.length === 0}
            onClick={() => stones.length > 0 && change(emptyBoard(board.length))}
          >
            {t.editor.clear}
          </Button>
        </div>
        <div class="study-finish">
          {firstDeadStone ? (
            <p key="wrong" class="error" role="alert">
              {t.editor.withoutLiberties(firstDeadStone, withoutLiberties.length)}
            </p>
          ) : (
            <p class="hint">{t.editor.stones(count("black"), count("white"))}</p>
          )}
          <Button
            variant="primary"
            disabled={!!firstDeadStone}
            onClick={() => onDone({ board, to_play: toPlay })}
          >
            {t.editor.use}
          </Button>
        </div>
      </div>
    </div>
  );
}
