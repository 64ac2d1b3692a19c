import { useState } from "preact/hooks";
import type { ColorChoice, GoSettings, Placement, Rules, Start } from "../../../protocol";
import { NameForm } from "../../../room/name-form";
import { Choice, Field, Select } from "../../../ui/field";
import type { SetupProps } from "../../game";
import { lazy } from "../lazy";
import { COLORS, MIN_SIZE } from "../points";
import { defaultKomi, defaultPlacement, maxFixedHandicap, maxHandicap } from "../terms";
import { words } from "../text";
import { type ClockDraft, ClockFields, clockOf } from "./clock-fields";
import { ChosenStart, HandicapFields, type SizeDraft, SizeFields } from "./start-fields";

const StartPicker = lazy(() => import("../study/start-picker"));

export function Setup({ create }: SetupProps) {
  const [shared, setShared] = useState(false);
  const [sizeDraft, setSize] = useState<SizeDraft>(19);
  const [color, setColor] = useState<ColorChoice>("random");
  const [rules, setRules] = useState<Rules>("japanese");
  const [stones, setStones] = useState(0);
  const [clock, setClock] = useState<ClockDraft | null>(null);
  const [start, setStart] = useState<Start | null>(null);
  // Null until the user sets them, so that they follow the ruleset's defaults.
  const [komi, setKomi] = useState<string | null>(null);
  const [chosenPlacement, setPlacement] = useState<Placement | null>(null);

  const { setup } = words;
  const size = start?.board.length ?? Math.max(MIN_SIZE, Number(sizeDraft));
  const handicap = Math.min(stones, maxHandicap(size));
  const fixedFits = handicap < 2 || handicap <= maxFixedHandicap(size);
  const placement = fixedFits ? (chosenPlacement ?? defaultPlacement(rules)) : "free";
  const usual = defaultKomi(rules, handicap);

  const pick = (picked: Start | null, terms: Partial<GoSettings>) => {
    setStart(picked);
    setRules(terms.rules ?? rules);
    setStones(terms.handicap ?? 0);
    setKomi(terms.komi?.toString() ?? null);
  };
  const open = (name: string) =>
    create(name, {
      kind: "go",
      size,
      color,
      rules,
      komi: komi ? Number(komi) : null,
      handicap,
      placement,
      clock: clock && clockOf(clock),
      shared_screen: shared,
      start,
    });

  return (
    <div class="stack">
      <NameForm
        submit={setup.submit}
        onSubmit={open}
        errors={words.errors}
        fallback={shared ? setup.pair : undefined}
      >
        <Choice
          label={setup.where}
          value={shared}
          onChange={setShared}
          hint={shared && setup.sharedWhy}
          options={[
            { value: false, label: setup.apart },
            { value: true, label: setup.shared },
          ]}
        />
        {start ? (
          <ChosenStart {...{ start, rules, handicap }} onDrop={() => pick(null, {})} />
        ) : (
          <SizeFields size={sizeDraft} onChange={setSize} />
        )}
        {!shared && (
          <Choice<ColorChoice>
            label={setup.color}
            value={color}
            onChange={setColor}
            hint={handicap ? setup.handicapColorHint : setup.colorHint}
            options={[
              ...COLORS.map((value) => ({ value, label: words.colors[value] })),
              { value: "random", label: setup.random },
            ]}
          />
        )}
        {!start && (
          <HandicapFields
            {...{ size, rules, handicap, placement }}
            onHandicap={setStones}
            onPlacement={setPlacement}
          />
        )}
        <div class="go-pair">
          <Select
            label={setup.rules}
            value={rules}
            onChange={setRules}
            hint={words.rulesInBrief[rules]}
            options={(Object.keys(words.rules) as Rules[]).map((value) => ({
              value,
              label: words.rules[value],
            }))}
          />
          <Field
            type="number"
            label={setup.komi}
            hint={setup.komiHint(usual, handicap > 0)}
            value={komi ?? `${usual}`}
            placeholder={`${usual}`}
            onChange={setKomi}
            step={0.5}
          />
        </div>
        <ClockFields draft={clock} onChange={setClock} />
      </NameForm>
      <div class="go-other-start">
        <p class="hint">{setup.otherStart}</p>
        <StartPicker onPick={pick} />
      </div>
    </div>
  );
}
