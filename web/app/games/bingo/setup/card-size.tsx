import { Choice } from "../../../ui/field";
import type { DraftProps } from "./draft";
import { t } from "./text";

const SIZES = [3, 4, 5];

/** How many rows and columns a card of words or pictures has. */
export function CardSize({ draft, change }: DraftProps) {
  return (
    <Choice
      label={t.words.size}
      value={draft.size}
      onChange={(size) => change({ size })}
      options={SIZES.map((value) => ({ value, label: `${value} × ${value}` }))}
    />
  );
}
