import type { GoController } from "../controller";
import { other } from "../rules/points";
import { t } from "../text";
import { howToCount, leadInWords, nameOf } from "../text/result";
import { Breakdown } from "./breakdown";
import { ActionButton, Card, type Props } from "./card";
import { Resign } from "./playing";

function noteOf({ view, color }: GoController): string {
  if (view.proposing) return t.count.proposing;
  if (!color) return t.count.watching;
  if (view.computer) return howToCount(view);
  const opponent = nameOf(view, other(color));
  if (view.accepted[color]) return t.count.waiting(opponent);
  return view.accepted[other(color)] ? t.count.theyAccepted(opponent) : howToCount(view);
}

export function Counting({ controller }: Props) {
  const { score, dead, accepted } = controller.view;
  const { color, regionMark } = controller;
  return (
    <Card
      eyebrow={t.count.title}
      title={score ? leadInWords(score.result) : t.count.title}
      note={noteOf(controller)}
      tone={!!color && !accepted[color] && "question"}
    >
      {color && (
        <div class="row fill">
          <ActionButton controller={controller} action={{ kind: "resume" }}>
            {t.count.resume}
          </ActionButton>
          <ActionButton
            controller={controller}
            action={{ kind: "accept_score", dead }}
            variant="primary"
            disabled={accepted[color]}
          >
            {t.count.accept}
          </ActionButton>
        </div>
      )}
      {regionMark && (
        <ActionButton controller={controller} action={regionMark}>
          {regionMark.neutral ? t.count.regionNeutral : t.count.regionCounts}
        </ActionButton>
      )}
      {score && <Breakdown score={score} controller={controller} />}
      {color && <Resign controller={controller} color={color} quiet />}
    </Card>
  );
}
