import { useState } from "preact/hooks";
import type { Level, Preset } from "../../protocol";
import { NameForm } from "../../room/name-form";
import { Choice } from "../../ui/field";
import type { SetupProps } from "../game";
import { t } from "./text";

const PRESETS: Preset[] = ["three_heaps", "one_heap"];
const LEVELS: Level[] = ["easy", "classic", "perfect"];

export function Setup({ create }: SetupProps) {
  const [preset, setPreset] = useState<Preset>("three_heaps");
  const [level, setLevel] = useState<Level>("classic");
  return (
    <NameForm
      submit={t.start}
      fallback={t.anonymous}
      onSubmit={(name) => create(name, { kind: "nim", preset, level })}
    >
      <Choice
        label={t.game}
        value={preset}
        onChange={setPreset}
        options={PRESETS.map((value) => ({ value, label: t.presets[value] }))}
        hint={t.presetHints[preset]}
      />
      <Choice
        label={t.level}
        value={level}
        onChange={setLevel}
        options={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
        hint={t.levelHints[level]}
      />
    </NameForm>
  );
}
