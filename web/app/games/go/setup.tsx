import { useState } from "preact/hooks";
import type { ColorChoice, Rules } from "../../protocol";
import { NameForm } from "../../room/name-form";
import { Choice, Field, Select } from "../../ui/field";
import type { SetupProps } from "../game";
import { COLORS, MAX_SIZE, MIN_SIZE } from "./points";
import { words } from "./text";

const USUAL_SIZES = [9, 13, 19];

/** Only for showing: with no komi typed, the server applies the rules' own. */
const USUAL_KOMI: Record<Rules, number> = {
  japanese: 6.5,
  korean: 6.5,
  chinese: 7.5,
  aga: 7.5,
  new_zealand: 7,
  tromp_taylor: 7.5,
};

export function Setup({ create }: SetupProps) {
  const [size, setSize] = useState<number | null>(19);
  const [lines, setLines] = useState("15");
  const [color, setColor] = useState<ColorChoice>("random");
  const [rules, setRules] = useState<Rules>("japanese");
  const [komi, setKomi] = useState<string | null>(null);
  const { setup } = words;
  const open = (name: string) =>
    create(name, {
      kind: "go",
      size: size ?? Number(lines),
      color,
      rules,
      komi: komi ? Number(komi) : null,
    });

  return (
    <NameForm submit={setup.submit} onSubmit={open}>
      <div class="go-sizes">
        <Choice<number | null>
          label={setup.board}
          value={size}
          onChange={setSize}
          hint={size && setup.sizeHints[size]}
          options={[
            ...USUAL_SIZES.map((value) => ({ value, label: words.dimensions(value) })),
            { value: null, label: setup.otherSize },
          ]}
        />
      </div>
      {size === null && (
        <Field
          type="number"
          label={setup.lines}
          hint={setup.linesHint(MIN_SIZE, MAX_SIZE)}
          value={lines}
          onChange={setLines}
          min={MIN_SIZE}
          max={MAX_SIZE}
          inputMode="numeric"
          required
        />
      )}
      <Choice<ColorChoice>
        label={setup.color}
        value={color}
        onChange={setColor}
        hint={setup.colorHint}
        options={[
          ...COLORS.map((value) => ({ value, label: words.colors[value] })),
          { value: "random", label: setup.random },
        ]}
      />
      <div class="go-pair">
        <Select
          label={setup.rules}
          value={rules}
          onChange={setRules}
          hint={words.rulesInBrief[rules]}
          options={(Object.keys(USUAL_KOMI) as Rules[]).map((value) => ({
            value,
            label: words.rules[value],
          }))}
        />
        <Field
          type="number"
          label={setup.komi}
          hint={setup.komiHint(USUAL_KOMI[rules])}
          value={komi ?? `${USUAL_KOMI[rules]}`}
          placeholder={`${USUAL_KOMI[rules]}`}
          onChange={setKomi}
          step={0.5}
        />
      </div>
    </NameForm>
  );
}
