import type { Color } from "../../../protocol";
import { undoExtent } from "../controller";
import { other } from "../rules/points";
import { t } from "../text";
import { nameOf } from "../text/result";
import { ActionButton, Card, type Props } from "./card";
import { Resign } from "./playing";

/** An undo or a pause that waits for the opponent's consent. */
export function Request({ controller, by, what }: Props & { by: Color; what: "undo" | "pause" }) {
  const { view, color } = controller;
  const { undo, pause } = t;
  const mine = by === color;
  return (
    <Card
      title={mine ? t[what].asked : t[what].asking(nameOf(view, by))}
      note={what === "undo" ? undo.extent(undoExtent(view, by)) : pause.meanwhile}
      tone={color === other(by) && "question"}
    >
      {color && (
        <div class="row fill">
          <ActionButton controller={controller} action={{ kind: `cancel_${what}` }}>
            {mine ? undo.withdraw : undo.decline}
          </ActionButton>
          {!mine && (
            <ActionButton
              controller={controller}
              action={{ kind: `accept_${what}` }}
              variant="primary"
            >
              {undo.allow}
            </ActionButton>
          )}
        </div>
      )}
    </Card>
  );
}

export function Paused({ controller }: Props) {
  const { color } = controller;
  return (
    <Card title={t.pause.paused} note={t.pause.pausedWhy} tone="question">
      {color && (
        <div class="row fill">
          <Resign controller={controller} color={color} />
          <ActionButton
            controller={controller}
            action={{ kind: "cancel_pause" }}
            variant="primary"
            icon="play"
          >
            {t.pause.end}
          </ActionButton>
        </div>
      )}
    </Card>
  );
}
