import { joinParts } from "../../../text";
import { Select } from "../../../ui/field";
import { MAX_ENGINE_SIZE, useEngines } from "../engines";
import { t } from "../text";

/** As `Computer::LEVELS` in the protocol. */
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function LevelField({ level, onChange }: { level: number; onChange(level: number): void }) {
  const text = t.computer;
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

/** `obstacle` says why the computer cannot play this game, if it is wanted and cannot. */
export function useComputer(isWanted: boolean, size: number) {
  const lacksEngine = useEngines(isWanted)?.go_engine === false;
  const { noEngine, tooLarge } = t.computer;
  const obstacle = isWanted && (lacksEngine ? noEngine : size > MAX_ENGINE_SIZE && tooLarge);
  return { lacksEngine, obstacle };
}
