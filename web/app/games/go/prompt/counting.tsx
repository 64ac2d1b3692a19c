import { Breakdown } from "../breakdown";
import type { GoController } from "../controller";
import { other } from "../points";
import { howToCount, leadInWords, nameOf } from "../result";
import { words } from "../text";
import { Act, Card, type Props } from "./card";
import { Resign } from "./playing";

function noteOf({ view, color }: GoController): string {
  if (view.proposing) return words.count.proposing;
  if (!color) return words.count.watching;
  if (view.computer) return howToCount(view);
  const opponent = nameOf(view, other(color));
  if (view.accepted[color]) return words.count.waiting(opponent);
  return view.accepted[other(color)] ? words.count.theyAccepted(opponent) : howToCount(view);
}

export function Counting({ controller }: Props) {
  const { score, dead, accepted } = controller.view;
  const { color, regionMark } = controller;
  return (
    <Card
      eyebrow={words.count.title}
      title={score ? leadInWords(score.result) : words.count.title}
      note={noteOf(controller)}
      tone={!!color && !accepted[color] && "question"}
    >
      {color && (
        <div class="row fill">
          <Act controller={controller} action={{ kind: "resume" }}>
            {words.count.resume}
          </Act>
          <Act
            controller={controller}
            action={{ kind: "accept_score", dead }}
            variant="primary"
            disabled={accepted[color]}
          >
            {words.count.accept}
          </Act>
        </div>
      )}
      {regionMark && (
        <Act controller={controller} action={regionMark}>
          {regionMark.neutral ? words.count.regionNeutral : words.count.regionCounts}
        </Act>
      )}
      {score && <Breakdown score={score} controller={controller} />}
      {color && <Resign controller={controller} color={color} quiet />}
    </Card>
  );
}
