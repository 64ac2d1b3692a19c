import type { Card } from "../../../protocol";
import { CardFace } from "../board/card";
import { ballsOf, FREE } from "../rules/balls";
import { hasCell } from "../rules/cards";
import { SAMPLE_TICKET } from "../rules/ticket-patterns";
import { allMasksOf, type Draft, freeMask, grid } from "./draft";
import { t } from "./text";

function sampleCard(draft: Draft): Card {
  if (draft.variant === "90") return SAMPLE_TICKET;
  const { rows } = grid(draft);
  const { columns } = ballsOf({ variant: draft.variant });
  let word = 0;
  const ballAt = (row: number, column: number) => {
    if (hasCell(freeMask(draft), row * rows + column)) return FREE;
    const balls = columns[column]?.balls;
    return balls?.[(row * 7 + column * 4 + 2) % balls.length] ?? ++word;
  };
  const lines = [...Array(rows).keys()];
  return lines.map((row) => lines.map((column) => ballAt(row, column)));
}

/** A card as guests would get it, with the first prize's pattern picked out. */
export function Preview({ draft, words }: { draft: Draft; words: string[] }) {
  const [prize] = draft.prizes;
  const pictures = draft.content === "pictures" ? draft.pictures : [];
  const balls = ballsOf({
    variant: draft.variant,
    words: draft.content === "pictures" ? pictures.map(({ caption }) => caption) : words,
    pictures: draft.variant === "words" ? pictures.map(({ id }) => id) : [],
  });
  return (
    <div class="bingo-card-preview" data-variant={draft.variant} role="img" aria-label={t.preview}>
      <div aria-hidden="true">
        <CardFace
          label=""
          rows={sampleCard(draft)}
          balls={balls}
          marks={new Set()}
          winning={prize && allMasksOf(prize, draft)[0]}
        />
      </div>
    </div>
  );
}
