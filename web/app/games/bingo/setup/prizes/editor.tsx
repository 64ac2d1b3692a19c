import type { Shape } from "../../../../protocol";
import { Button } from "../../../../ui/button";
import { useDraft } from "../../../../ui/draft";
import { Switch } from "../../../../ui/field";
import { PatternPicture } from "../../patterns/pattern";
import { hasCell } from "../../rules/cards";
import { type Draft, freeMask, grid, masksOf } from "../draft";
import { t } from "../text";

const BLANK: Shape = { cells: 0, rotate: false, mirror: false, anywhere: false };

export function Editor(props: {
  draft: Draft;
  initial: Shape | undefined;
  onDone(shape: Shape): void;
}) {
  const { draft } = props;
  const size = grid(draft).rows;
  const key = `bingo.drawing.${size}.${props.initial?.cells ?? 0}`;
  const [shape, setShape, forget] = useDraft(key, props.initial ?? BLANK);
  const done = () => {
    forget();
    props.onDone(shape);
  };
  const change = (changes: Partial<Shape>) => setShape({ ...shape, ...changes });
  const masks = masksOf({ pattern: "custom", shape }, draft);
  return (
    <div class="bingo-editor">
      <fieldset class="bingo-canvas" aria-label={t.editor.canvas} style={{ "--columns": size }}>
        {Array.from({ length: size * size }, (_, cell) => {
          const isFree = freeMask(draft) === 1 << cell;
          return (
            <button
              key={cell}
              type="button"
              aria-label={t.editor.cell(Math.floor(cell / size) + 1, (cell % size) + 1, isFree)}
              aria-pressed={hasCell(shape.cells, cell)}
              onClick={() => change({ cells: shape.cells ^ (1 << cell) })}
            >
              {isFree && "★"}
            </button>
          );
        })}
      </fieldset>
      <div class="stack">
        {(["rotate", "mirror", "anywhere"] as const).map((way) => (
          <Switch
            key={way}
            {...t.editor[way]}
            value={shape[way]}
            onChange={(on) => change({ [way]: on })}
          />
        ))}
        <div class="bingo-preview">
          <PatternPicture masks={masks} rows={size} />
          <p role="status">
            {masks.length > 0 ? t.editor.ways(masks.length) : t.editor.empty(shape.cells !== 0)}
          </p>
        </div>
        <div class="row end">
          <Button onClick={() => change({ cells: 0 })}>{t.editor.clear}</Button>
          <Button variant="primary" disabled={masks.length === 0} onClick={done}>
            {t.editor.done}
          </Button>
        </div>
      </div>
    </div>
  );
}
