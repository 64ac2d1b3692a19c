// Nim as a group's organiser sets it and sees it.

import type { NimPreview } from "../../protocol";
import { joinParts } from "../../text";
import { useDraft } from "../../ui/draft";
import { Select, Switch } from "../../ui/field";
import type { TableFormProps, TableParts } from "../game";
import { STEPS, stepTitle } from "./rules/challenges";
import { GameFields } from "./setup/fields";
import { settingsOf, useForm } from "./setup/form";
import { t } from "./text";

function Form({ isPair, onSubmit, children }: TableFormProps) {
  const { form, setForm, validate } = useForm();
  const [step, setStep] = useDraft<number | null>("nim.table.step", 1);
  const challenge = isPair ? null : step;
  const { terms } = form;
  const submit = (event: Event) => {
    event.preventDefault();
    if (challenge) return onSubmit({ kind: "nim", challenge, hints: terms.hints });
    const chosen = validate();
    if (chosen) onSubmit(settingsOf(chosen, terms));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {!isPair && (
        <Select
          label={t.ladder.forGroup}
          value={step}
          onChange={setStep}
          hint={step && t.ladder.forGroupHint}
          options={[
            ...STEPS.map((value) => ({ value, label: `${value}. ${stepTitle(value)}` })),
            { value: null, label: t.ladder.none },
          ]}
        />
      )}
      {!challenge && (
        <GameFields
          form={form}
          onChange={setForm}
          hasComputer={!isPair}
          starters={isPair ? null : [t.anonymous, t.computer]}
        />
      )}
      {!isPair && (
        <Switch
          label={t.allowHints}
          value={terms.hints}
          onChange={(hints) => setForm({ ...form, terms: { ...terms, hints } })}
        />
      )}
      {children}
    </form>
  );
}

const ACROSS = 15;

/** A row of dots for each heap, with its size. A long heap goes on in further rows. */
function Preview({ preview: { first_heaps, heaps } }: { preview: NimPreview }) {
  const rowsOf = (size: number) => Math.ceil(size / ACROSS);
  const rowsBefore = (heap: number) =>
    first_heaps.slice(0, heap).reduce((sum, size) => sum + rowsOf(size) + 0.8, 0);
  const used = rowsBefore(heaps.length) - 0.8;
  const height = Math.max(6.4, used + 1.6);
  return (
    <svg
      class="nim-preview-heaps"
      viewBox={`-3.2 ${(used - height) / 2 - 0.5} ${ACROSS + 3.4} ${height}`}
      role="img"
      aria-label={heaps.join("-")}
    >
      {first_heaps.map((size, heap) => (
        <g key={heap} class={`nim-gem-${heap}`} transform={`translate(0 ${rowsBefore(heap)})`}>
          <text x="-0.9" y="0.5" font-size="1.45" text-anchor="end" fill="var(--on-felt)">
            {heaps[heap]}
          </text>
          {Array.from({ length: size }, (_, place) => (
            <circle
              key={place}
              cx={place % ACROSS}
              cy={Math.floor(place / ACROSS)}
              r={place < (heaps[heap] ?? 0) ? 0.43 : 0.14}
              fill={place < (heaps[heap] ?? 0) ? "currentColor" : "var(--on-felt-faint)"}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

export default {
  Form,
  Preview,
  describe: ({ challenge, heaps, preset = "three_heaps", level = "classic" }, isPair) =>
    challenge
      ? t.ladder.from(challenge)
      : joinParts(heaps?.join("-") ?? t.games[preset], !isPair && t.levels[level]),
  note: () => null,
  stuckAfterMs: 90_000,
} satisfies TableParts<"nim">;
