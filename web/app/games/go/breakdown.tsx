import type { Corrections, Score } from "../../protocol";
import { StoneIcon } from "./board/stone";
import { COLORS } from "./points";
import { words } from "./text";

const PARTS = ["territory", "stones", "prisoners", "komi", "compensation"] as const;

/** The count, part by part. A part that gives nobody a point is left out. */
export function Breakdown({ score, corrections }: { score: Score; corrections: Corrections }) {
  const { neutral, counted: added } = corrections;
  const counted = PARTS.filter(
    (part) => part === "territory" || COLORS.some((color) => score[color][part] !== 0),
  );
  const row = (part: (typeof PARTS)[number] | "total") => (
    <tr key={part}>
      <th scope="row">{words.count.parts[part]}</th>
      {COLORS.map((color) => (
        <td key={color}>{score[color][part]}</td>
      ))}
    </tr>
  );
  return (
    <table class="go-score" aria-label={words.count.score}>
      {neutral.length + added.length > 0 && (
        <caption class="hint">{words.count.corrected(neutral.length, added.length)}</caption>
      )}
      <thead>
        <tr>
          <td />
          {COLORS.map((color) => (
            <th key={color} scope="col">
              <StoneIcon color={color} /> {words.colors[color]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{counted.map(row)}</tbody>
      <tfoot>{row("total")}</tfoot>
    </table>
  );
}
