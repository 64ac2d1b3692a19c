import type { Clock } from "../../../protocol";
import { Choice, Field, Select } from "../../../ui/field";
import { DAY, HOUR, MINUTE, SECOND } from "../clock/time";
import { words } from "../text";

type Kind = Clock["kind"];
type Pace = (typeof PACES)[number];

const KINDS = ["byo_yomi", "fischer", "canadian", "absolute"] as const;
const PACES = ["blitz", "rapid", "slow", "days"] as const;
const UNITS = { seconds: SECOND, minutes: MINUTE, hours: HOUR, days: DAY };
const MAX_TIME = 60 * DAY;
const MAX_COUNT = 100;

/** The main time, the period or increment, and the periods or stones, in the units of `unitsOf`. */
const PRESETS: Record<Kind, Record<Pace, number[]>> = {
  byo_yomi: { blitz: [1, 10, 3], rapid: [10, 30, 5], slow: [45, 60, 5], days: [7, 24, 3] },
  fischer: { blitz: [2, 5], rapid: [10, 10], slow: [40, 20], days: [3, 24] },
  canadian: { blitz: [1, 3, 25], rapid: [10, 5, 20], slow: [45, 10, 25], days: [7, 168, 10] },
  absolute: { blitz: [10], rapid: [25], slow: [60], days: [28] },
};

/** A clock as it is typed. */
export type ClockDraft = { kind: Kind; pace: Pace; typed: string[] };

const preset = (kind: Kind, pace: Pace): ClockDraft => ({
  kind,
  pace,
  typed: PRESETS[kind][pace].map(String),
});

function unitsOf({ kind, pace }: ClockDraft) {
  if (pace === "days") return ["days", "hours"] as const;
  return ["minutes", kind === "canadian" ? "minutes" : "seconds"] as const;
}

export function clockOf(draft: ClockDraft): Clock {
  const [main = 0, extra = 0, count = 0] = draft.typed.map(Number);
  const [mainUnit, extraUnit] = unitsOf(draft);
  const main_ms = Math.round(main * UNITS[mainUnit]);
  const period_ms = Math.round(extra * UNITS[extraUnit]);
  const { kind } = draft;
  switch (kind) {
    case "absolute":
      return { kind, main_ms };
    case "fischer":
      return { kind, main_ms, increment_ms: period_ms };
    case "byo_yomi":
      return { kind, main_ms, period_ms, periods: count };
    case "canadian":
      return { kind, main_ms, period_ms, stones: count };
  }
}

type Props<D> = { draft: D; onChange(draft: ClockDraft | null): void };

function Times({ draft, onChange }: Props<ClockDraft>) {
  const { kind, typed } = draft;
  const text = words.clock;
  const [main, extra] = unitsOf(draft);
  const hasOvertime = kind === "byo_yomi" || kind === "canadian";
  const time = (name: string, unit: keyof typeof UNITS, min: number) => ({
    label: text.field(name, text.units[unit]),
    min,
    max: MAX_TIME / UNITS[unit],
    step: 0.5,
  });
  const fields = [
    time(text.main, main, hasOvertime ? 0 : 0.5),
    hasOvertime ? time(text.period, extra, 1) : time(text.perMove, extra, 0),
    { label: kind === "canadian" ? text.stones : text.periods, min: 1, max: MAX_COUNT, step: 1 },
  ];
  return (
    <div class="go-times">
      {fields.slice(0, typed.length).map((field, index) => (
        <Field
          key={index}
          {...field}
          type="number"
          inputMode="decimal"
          required
          value={typed[index] ?? ""}
          onChange={(value) =>
            onChange({ ...draft, typed: typed.map((old, i) => (i === index ? value : old)) })
          }
        />
      ))}
    </div>
  );
}

export function ClockFields({ draft, onChange }: Props<ClockDraft | null>) {
  const text = words.clock;
  const untouched = draft && `${draft.typed}` === `${PRESETS[draft.kind][draft.pace]}`;
  return (
    <>
      <Select<Kind | null>
        label={text.title}
        value={draft?.kind ?? null}
        onChange={(kind) => onChange(kind && preset(kind, draft?.pace ?? "rapid"))}
        hint={text.how[draft?.kind ?? "none"]}
        options={[null, ...KINDS].map((value) => ({ value, label: text.kinds[value ?? "none"] }))}
      />
      {draft && (
        <>
          <Choice<Pace | null>
            label={text.pace}
            value={untouched ? draft.pace : null}
            onChange={(pace) => pace && onChange(preset(draft.kind, pace))}
            options={PACES.map((value) => ({ value, label: text.paces[value] }))}
          />
          <Times draft={draft} onChange={onChange} />
        </>
      )}
    </>
  );
}
