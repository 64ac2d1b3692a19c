import { useState } from "preact/hooks";
import type { Prize } from "../../../../protocol";
import { Dialog } from "../../../../ui/dialog";
import { Choice } from "../../../../ui/field";
import { PatternPicture, patternText } from "../../patterns/pattern";
import { type Draft, grid, masksOf, patternsFor, takesDrawings } from "../draft";
import { t } from "../text";
import { Editor } from "./editor";

/** Stops Enter on a switch from submitting the form that contains this dialog. */
export function keepFormOpen(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** Every pattern that fits the cards, and the editor for one's own. */
export function Gallery(props: {
  draft: Draft;
  current: Prize | undefined;
  onPick(pattern: Prize): void;
  onClose(): void;
}) {
  const { draft, current, onPick } = props;
  const [drawing, setDrawing] = useState(current?.pattern === "custom");
  return (
    <Dialog class="wide bingo-gallery-dialog" title={t.gallery.title} onClose={props.onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears its controls' keys */}
      <div class="bingo-gallery stack" onKeyDown={keepFormOpen}>
        {takesDrawings(draft) && (
          <Choice
            label={t.gallery.source}
            value={drawing}
            onChange={setDrawing}
            options={[
              { value: false, label: t.gallery.named },
              { value: true, label: t.gallery.draw },
            ]}
          />
        )}
        <div hidden={!drawing}>
          <Editor
            draft={draft}
            initial={current?.shape}
            onDone={(shape) => onPick({ pattern: "custom", shape })}
          />
        </div>
        {!drawing && (
          <div class="bingo-patterns">
            {patternsFor(draft).map((pattern) => {
              const { name, how } = patternText({ pattern }, draft.variant);
              return (
                <button
                  key={pattern}
                  type="button"
                  title={how}
                  aria-current={pattern === current?.pattern}
                  onClick={() => onPick({ pattern })}
                >
                  <PatternPicture masks={masksOf({ pattern }, draft)} {...grid(draft)} />
                  {name}
                </button>
              );
            })}
          </div>
        )}
      </div>
    </Dialog>
  );
}
