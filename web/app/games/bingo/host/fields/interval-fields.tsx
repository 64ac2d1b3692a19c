import type { IntermissionPlan } from "../../../../protocol";
import { Field, Select } from "../../../../ui/field";
import { minutesOf } from "../../event/programme-list";
import { t } from "../text";
import { optionsWith } from "./options";

const MINUTE_MS = 60_000;
const MINUTES = [2, 5, 10, 15, 20, 25, 30, 45, 60];
/** The server's limit. */
const MAX_MESSAGE = 200;

export const USUAL_INTERVAL: IntermissionPlan = { length_ms: 15 * MINUTE_MS, message: "" };

export function IntervalFields(props: {
  plan: IntermissionPlan;
  onChange(plan: IntermissionPlan): void;
}) {
  const { plan, onChange } = props;
  return (
    <>
      <Select
        label={t.minutes}
        value={minutesOf(plan)}
        onChange={(minutes) => onChange({ ...plan, length_ms: minutes * MINUTE_MS })}
        options={optionsWith(MINUTES, minutesOf(plan), String)}
      />
      <Field
        label={t.message}
        placeholder={t.example}
        maxLength={MAX_MESSAGE}
        value={plan.message}
        onChange={(message) => onChange({ ...plan, message })}
      />
    </>
  );
}
