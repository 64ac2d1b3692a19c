import type { Score } from "../../../protocol";
import { StoneIcon } from "../board/stone";
import type { GoController } from "../controller";
import { COLORS } from "../rules/points";
import { t } from "../text";

const PARTS = ["territory", "stones", "prisoners", "komi", "compensation"] as const;

/** The count, part by part. A part that gives nobody a point is left out. */
export function Breakdown({ controller, score }: { controller: GoController; score: Score }) {
  const { neutral, counted: added } = controller.view.corrections;
  const uncounted = controller.uncounted.value.length;
  const notes = [
    uncounted > 0 && t.count.uncounted(uncounted),
    t.count.corrected(neutral.length, added.length),
  ].filter(Boolean);
  const counted = PARTS.filter(
    (part) => part === "territory" || COLORS.some((color) => score[color][part] !== 0),
  );
  const row = (part: (typeof PARTS)[number] | "total") => (
    <tr key={part}>
      <th scope="row">{t.count.parts[part]}</th>
      {COLORS.map((color) => (
        <td key={color}>{score[color][part]}</td>
      ))}
    </tr>
  );
  return (
    <table class="go-score" aria-label={t.count.score}>
      {notes.length > 0 && <caption class="hint">{notes.join(" ")}</caption>}
      <thead>
        <tr>
          <td />
          {COLORS.map((color) => (
            <th key={color} scope="col">
              <StoneIcon color={color} /> {t.colors[color]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{counted.map(row)}</tbody>
      <tfoot>{row("total")}</tfoot>
    </table>
  );
}
