import { Choice, Field, Select } from "../../../ui/field";
import { DAY, HOUR } from "../rules/durations";
import { t } from "../text";
import {
  type ClockDraft,
  isAlwaysDays,
  KINDS,
  type Kind,
  type Pace,
  pacesOf,
  preset,
  UNITS,
  unitsOf,
} from "./clock-draft";

const MAX_TIME = 60 * DAY;
const MAX_COUNT = 100;

type Props<D> = { draft: D; onChange(draft: ClockDraft | null): void };

function Times({ draft, onChange }: Props<ClockDraft>) {
  const { kind, typed } = draft;
  const text = t.clock;
  const [main, extra] = unitsOf(draft);
  const hasOvertime = kind === "byo_yomi" || kind === "canadian";
  const time = (name: string, unit: keyof typeof UNITS, min: number) => ({
    label: text.field(name, text.units[unit]),
    min,
    max: MAX_TIME / UNITS[unit],
    step: 0.5,
  });
  const fields = [
    kind === "per_move"
      ? time(text.perMoveLimit, main, 1)
      : time(text.main, main, hasOvertime ? 0 : 0.5),
    hasOvertime
      ? time(text.period, extra, extra === "days" ? 0.5 : 1)
      : time(text.perMove, extra, 0),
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

/** A preset in days is named by its times, which say more than "rapid" would. */
function presetName(kind: Kind, pace: Pace): string {
  const { paces, span } = t.clock;
  if (!isAlwaysDays(kind)) return paces[pace];
  const [days = 0, hours] = preset(kind, pace).typed.map(Number);
  return hours ? `${span(days * DAY)} + ${span(hours * HOUR)}` : span(days * DAY);
}

export function ClockFields({ draft, onChange }: Props<ClockDraft | null>) {
  const text = t.clock;
  const untouched = draft && `${draft.typed}` === `${preset(draft.kind, draft.pace).typed}`;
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
            options={pacesOf(draft.kind).map((value) => ({
              value,
              label: presetName(draft.kind, value),
            }))}
          />
          <Times draft={draft} onChange={onChange} />
        </>
      )}
    </>
  );
}
