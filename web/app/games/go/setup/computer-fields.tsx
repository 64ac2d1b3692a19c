import { joinParts } from "../../../text";
import { Select } from "../../../ui/field";
import { words } from "../text";

/** As `Computer::LEVELS` in the protocol. */
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function LevelField({ level, onChange }: { level: number; onChange(level: number): void }) {
  const text = words.computer;
  const names: Partial<Record<number, string>> = text.levelNames;
  return (
    <Select
      label={text.strength}
      value={level}
      onChange={onChange}
      hint={text.strengthHint}
      options={LEVELS.map((value) => ({
        value,
        label: joinParts(text.level(value), names[value]),
      }))}
    />
  );
}
