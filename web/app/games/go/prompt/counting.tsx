import { Breakdown } from "../breakdown";
import { other } from "../points";
import { howToCount, leadInWords, nameOf } from "../result";
import type { Table } from "../table";
import { words } from "../text";
import { Act, Card, type Props } from "./card";
import { Resign } from "./playing";

function noteOf({ view, color }: Table): string {
  if (!color) return words.count.watching;
  const opponent = nameOf(view, other(color));
  if (view.accepted[color]) return words.count.waiting(opponent);
  return view.accepted[other(color)] ? words.count.theyAccepted(opponent) : howToCount(view);
}

export function Counting({ table }: Props) {
  const { score, dead, accepted } = table.view;
  const { color } = table;
  return (
    <Card
      eyebrow={words.count.title}
      title={score ? leadInWords(score.result) : words.count.title}
      note={noteOf(table)}
      tone={!!color && !accepted[color] && "question"}
    >
      {color && (
        <div class="row fill">
          <Act table={table} action={{ kind: "resume" }}>
            {words.count.resume}
          </Act>
          <Act
            table={table}
            action={{ kind: "accept_score", dead }}
            variant="primary"
            disabled={accepted[color]}
          >
            {words.count.accept}
          </Act>
        </div>
      )}
      {score && <Breakdown score={score} />}
      {color && <Resign table={table} color={color} quiet />}
    </Card>
  );
}
