import type { Rules } from "../../../protocol";
import { Field, Select } from "../../../ui/field";
import { defaultKomi } from "../rules/terms";
import { t } from "../text";

interface Props {
  rules: Rules;
  /** Null until it is typed. */
  komi: string | null;
  handicap: number;
  onRules(rules: Rules): void;
  onKomi(komi: string): void;
}

export function RulesFields({ rules, komi, handicap, onRules, onKomi }: Props) {
  const { setup } = t;
  const usual = defaultKomi(rules, handicap);
  return (
    <div class="go-pair">
      <Select
        label={setup.rules}
        value={rules}
        onChange={onRules}
        hint={t.rulesInBrief[rules]}
        options={(Object.keys(t.rules) as Rules[]).map((value) => ({
          value,
          label: t.rules[value],
        }))}
      />
      <Field
        type="number"
        label={setup.komi}
        hint={setup.komiHint(usual, handicap > 0)}
        value={komi ?? `${usual}`}
        placeholder={`${usual}`}
        onChange={onKomi}
        step={0.5}
      />
    </div>
  );
}
