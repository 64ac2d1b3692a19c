import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Placement, Rules, Start } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Choice, Field, Select } from "../../../ui/field";
import { Diagram } from "../board/diagram";
import { MAX_SIZE, MIN_SIZE, other } from "../rules/points";
import { replay } from "../rules/position";
import { compensation, maxFixedHandicap, maxHandicap } from "../rules/terms";
import { t } from "../text";

const USUAL_SIZES = [9, 13, 19];

/** A usual size, or whatever is typed for another. */
export type SizeDraft = number | string;

export function SizeFields({ size, onChange }: { size: SizeDraft; onChange(to: SizeDraft): void }) {
  const { setup } = t;
  const usual = typeof size === "number" ? size : null;
  return (
    <>
      <div class="go-sizes">
        <Choice<number | null>
          label={setup.board}
          value={usual}
          onChange={(chosen) => onChange(chosen ?? "15")}
          hint={usual && setup.sizeHints[usual]}
          options={[
            ...USUAL_SIZES.map((value) => ({ value, label: t.dimensions(value) })),
            { value: null, label: setup.otherSize },
          ]}
        />
      </div>
      {usual === null && (
        <Field
          type="number"
          label={setup.lines}
          hint={setup.linesHint(MIN_SIZE, MAX_SIZE)}
          value={`${size}`}
          onChange={onChange}
          min={MIN_SIZE}
          max={MAX_SIZE}
          inputMode="numeric"
          required
        />
      )}
    </>
  );
}

interface HandicapProps {
  size: number;
  rules: Rules;
  handicap: number;
  placement: Placement;
  onHandicap(stones: number): void;
  onPlacement(placement: Placement): void;
  /** A field that shares the row, which is half empty without a handicap. */
  children?: ComponentChildren;
}

export function HandicapFields({
  size,
  rules,
  handicap,
  placement,
  children,
  ...on
}: HandicapProps) {
  const text = t.handicap;
  const mostFixed = maxFixedHandicap(size);
  const hints = [text.noneWhy, text.oneWhy];
  return (
    <div class="go-pair" data-narrow={handicap < 2}>
      <Select
        label={text.title}
        value={handicap}
        onChange={on.onHandicap}
        hint={hints[handicap] ?? text.compensation(compensation(rules, handicap))}
        options={Array.from({ length: maxHandicap(size) + 1 }, (_, value) => ({
          value,
          label: text.stones(value),
        }))}
      />
      {handicap > 1 && (
        <Choice<Placement>
          label={text.placement}
          value={placement}
          onChange={on.onPlacement}
          disabled={handicap > mostFixed}
          hint={handicap > mostFixed ? text.tooMany(mostFixed) : text.placementWhy[placement]}
          options={(["fixed", "free"] as const).map((value) => ({
            value,
            label: text.placements[value],
          }))}
        />
      )}
      {children}
    </div>
  );
}

type ChosenProps = { start: Start; rules: Rules; handicap: number; onDrop(): void };

/** The position that was picked, in place of the board's size and the handicap. */
export function ChosenStart({ start, rules, handicap, onDrop }: ChosenProps) {
  const { moves = [] } = start;
  const last = moves.at(-1);
  const board = useMemo(() => replay(start.board, moves).at(-1)?.board ?? start.board, [start]);
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), [start]);
  const toPlay = start.to_play ?? (last ? other(last.color) : "black");
  return (
    <div class="go-start">
      <Diagram board={board} last={last?.at} />
      <div>
        <h2 ref={title} tabIndex={-1}>
          {t.setup.fromPosition}
        </h2>
        <p class="hint">
          {t.setup.position(board.length, moves.length, toPlay)}{" "}
          {handicap > 1 && t.handicap.compensation(compensation(rules, handicap))}
        </p>
        <Button size="small" icon="close" onClick={onDrop}>
          {t.setup.dropPosition}
        </Button>
      </div>
    </div>
  );
}
