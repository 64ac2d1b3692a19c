// Go as a group's organiser sets it and sees it.
import { joinParts } from "../../text";
import { useDraft } from "../../ui/draft";
import { ErrorMessage } from "../../ui/field";
import type { TableFormProps, TableParts } from "../game";
import { Diagram } from "./board/diagram";
import { MINUTE } from "./rules/durations";
import { clockOf } from "./setup/clock-draft";
import { ClockFields } from "./setup/clock-fields";
import { LevelField, useComputer } from "./setup/computer-fields";
import { type Form as Draft, fieldSetter, handicapOf, NEW_FORM, sizeOf } from "./setup/form";
import { RulesFields } from "./setup/rules-fields";
import { HandicapFields, SizeFields } from "./setup/start-fields";
import { t } from "./text";
import { resultInWords } from "./text/result";

function Form({ isPair, onSubmit, children }: TableFormProps) {
  const [form, setForm] = useDraft<Draft>("go.table", { ...NEW_FORM, size: 9 });
  const set = fieldSetter(setForm);
  const { rules, komi, clock, level } = form;
  const size = sizeOf(form);
  const { handicap, placement } = handicapOf(form, size, form.handicap);
  const { lacksEngine, obstacle } = useComputer(!isPair, size);
  const submit = (event: Event) => {
    event.preventDefault();
    if (obstacle) return;
    onSubmit({
      kind: "go",
      ...{ size, rules, handicap, placement },
      komi: komi ? Number(komi) : null,
      clock: clock && clockOf(clock),
      ...(!isPair && { computer: { level } }),
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      {!isPair && !lacksEngine && <LevelField level={level} onChange={set("level")} />}
      <SizeFields size={form.size} onChange={set("size")} />
      <HandicapFields
        {...{ size, rules, handicap, placement }}
        onHandicap={set("handicap")}
        onPlacement={set("placement")}
      />
      <RulesFields {...{ rules, komi, handicap }} onRules={set("rules")} onKomi={set("komi")} />
      <ClockFields draft={clock} onChange={set("clock")} />
      {obstacle && <ErrorMessage>{obstacle}</ErrorMessage>}
      {children}
    </form>
  );
}

export default {
  Form,
  Preview: ({ preview }) => <Diagram board={preview.board} last={preview.last} />,
  describe: ({ size, computer }) =>
    joinParts(t.dimensions(size ?? 19), computer && t.computer.level(computer.level)),
  note: ({ phase, result }) =>
    result ? resultInWords(result) : phase === "scoring" ? t.count.title : null,
  stuckAfterMs: 5 * MINUTE,
} satisfies TableParts<"go">;
