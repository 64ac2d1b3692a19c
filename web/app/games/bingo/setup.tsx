import { useId, useState } from "preact/hooks";
import type { Pattern } from "../../protocol";
import { NameForm } from "../../room/name-form";
import { Choice } from "../../ui/field";
import type { SetupProps } from "../game";
import { PatternPicture } from "./pattern";
import { t } from "./text";

/** For the pictures only: once there is a room, the masks come from the server. */
const PICTURES: Record<Pattern, number[]> = {
  line: [0x7c00, 0x1041041, 0x210842, 0x1f, 0x111110, 0x1084210],
  four_corners: [0x1100011],
  x: [0x1151151],
  blackout: [0x1ffffff],
};
const CARDS = [1, 2, 3, 4, 5, 6];
const SECONDS = [3, 5, 8, 12, 20];

const numbered = (values: number[]) => values.map((value) => ({ value, label: `${value}` }));

function PatternChoice({ value, onChange }: { value: Pattern; onChange(value: Pattern): void }) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={id}>
      <legend>{t.setup.pattern}</legend>
      <div class="bingo-patterns">
        {(Object.keys(PICTURES) as Pattern[]).map((pattern) => (
          <label key={pattern}>
            <input
              type="radio"
              name={id}
              checked={pattern === value}
              onChange={() => onChange(pattern)}
            />
            <PatternPicture masks={PICTURES[pattern]} />
            {t.patterns[pattern].name}
          </label>
        ))}
      </div>
      <p id={id} class="hint">
        {t.patterns[value].how}
      </p>
    </fieldset>
  );
}

export function Setup({ create }: SetupProps) {
  const [pattern, setPattern] = useState<Pattern>("line");
  const [cards, setCards] = useState(1);
  const [timed, setTimed] = useState(false);
  const [seconds, setSeconds] = useState(8);
  const open = (name: string) =>
    create(name, {
      kind: "bingo",
      cards,
      prizes: [{ pattern }],
      interval_ms: timed ? seconds * 1000 : null,
    });
  return (
    <NameForm submit={t.setup.open} onSubmit={open}>
      <PatternChoice value={pattern} onChange={setPattern} />
      <Choice label={t.setup.cards} value={cards} onChange={setCards} options={numbered(CARDS)} />
      <Choice
        label={t.setup.calling}
        value={timed}
        onChange={setTimed}
        hint={timed ? t.setup.timedHint : t.setup.byHandHint}
        options={[
          { value: false, label: t.setup.byHand },
          { value: true, label: t.setup.timed },
        ]}
      />
      {timed && (
        <Choice
          label={t.setup.pace}
          value={seconds}
          onChange={setSeconds}
          options={numbered(SECONDS)}
        />
      )}
    </NameForm>
  );
}
