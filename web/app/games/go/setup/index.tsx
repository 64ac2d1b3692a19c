import { writeDraft } from "../../../browser/drafts";
import type { ColorChoice, GoSettings } from "../../../protocol";
import { NameForm } from "../../../room/name-form";
import { useDraft } from "../../../ui/draft";
import { Choice, Select } from "../../../ui/field";
import type { SetupProps } from "../../game";
import { lazy } from "../lazy";
import { COLORS } from "../rules/points";
import { DRAFTS } from "../study/draft-keys";
import { t } from "../text";
import { clockOf } from "./clock-draft";
import { ClockFields } from "./clock-fields";
import { LevelField, useComputer } from "./computer-fields";
import { fieldSetter, handicapOf, NEW_FORM, sizeOf, withoutStart, withStart } from "./form";
import { RulesFields } from "./rules-fields";
import { ChosenStart, HandicapFields, SizeFields } from "./start-fields";

const StartPicker = lazy(() => import("../study/start-picker"));

export default function Setup({ create }: SetupProps) {
  const [form, setForm] = useDraft(DRAFTS.form, NEW_FORM);
  const set = fieldSetter(setForm);

  const { setup } = t;
  const { shared, computer, level, color, rules, komi, clock, given } = form;
  const start = given?.start ?? null;
  const typedSize = sizeOf(form);
  const size = start?.board.length ?? typedSize;
  const { handicap, placement } = handicapOf(form, size, (given ?? form).handicap);
  const { lacksEngine, obstacle } = useComputer(computer, size);

  const make = async (name: string, settings: GoSettings) => {
    const refused = await create(name, { kind: "go", ...settings });
    if (!refused) for (const key of Object.values(DRAFTS)) writeDraft(key, null);
    return refused;
  };
  const analysis = !shared && (
    <Select
      label={setup.analysis}
      value={form.noAnalysis}
      onChange={set("noAnalysis")}
      options={[
        { value: false, label: setup.analysisChoices.allowed },
        { value: true, label: setup.analysisChoices.forbidden },
      ]}
    />
  );
  const open = (name: string) =>
    make(name, {
      size,
      color,
      rules,
      komi: komi ? Number(komi) : null,
      handicap,
      placement,
      clock: clock && clockOf(clock),
      shared_screen: shared,
      start,
      no_analysis: form.noAnalysis && !shared,
      ...(computer && { computer: { level } }),
    });

  return (
    <div class="stack">
      <NameForm
        submit={setup.submit}
        onSubmit={open}
        errors={obstacle ? { bad_settings: obstacle } : t.errors}
        fallback={shared ? setup.pair : undefined}
      >
        <div class="go-one-row">
          <Choice
            label={setup.where}
            value={computer ? "computer" : shared ? "shared" : "apart"}
            onChange={(way) =>
              setForm((before) => ({
                ...before,
                shared: way === "shared",
                computer: way === "computer",
              }))
            }
            hint={obstacle || (shared && setup.sharedWhy)}
            options={[
              { value: "apart", label: setup.apart },
              { value: "shared", label: setup.shared },
              { value: "computer", label: t.computer.name },
            ]}
          />
        </div>
        {computer && !lacksEngine && <LevelField level={level} onChange={set("level")} />}
        {start ? (
          <ChosenStart {...{ start, rules, handicap }} onDrop={() => setForm(withoutStart)} />
        ) : (
          <SizeFields size={form.size} onChange={set("size")} />
        )}
        {!shared && (
          <Choice<ColorChoice>
            label={setup.color}
            value={color}
            onChange={set("color")}
            hint={handicap ? setup.handicapColorHint : setup.colorHint}
            options={[
              ...COLORS.map((value) => ({ value, label: t.colors[value] })),
              { value: "random", label: setup.random },
            ]}
          />
        )}
        {start ? (
          analysis
        ) : (
          <HandicapFields
            {...{ size, rules, handicap, placement }}
            onHandicap={set("handicap")}
            onPlacement={set("placement")}
          >
            {analysis}
          </HandicapFields>
        )}
        <RulesFields {...{ rules, komi, handicap }} onRules={set("rules")} onKomi={set("komi")} />
        <ClockFields draft={clock} onChange={set("clock")} />
      </NameForm>
      <div class="go-other-start">
        <p class="hint">{setup.otherStart}</p>
        <StartPicker
          size={typedSize}
          onStudy={(name, record) => make(name, { record })}
          onPick={(picked, terms) => setForm((before) => withStart(before, picked, terms))}
        />
      </div>
    </div>
  );
}
