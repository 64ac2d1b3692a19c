import { Choice } from "../../../ui/field";
import { LAST_STONES, LEVELS, SIDES, type Terms } from "../rules/terms";
import { t } from "../text";
import { CustomGame } from "./custom-game";
import { type Form, GAMES } from "./form";

interface Props {
  form: Form;
  onChange(form: Form): void;
  hasComputer: boolean;
  /** What to call the two sides, or null where who starts is not a choice. */
  starters: [string, string] | null;
}

export function GameFields({ form, onChange, hasComputer, starters }: Props) {
  const { game, typed, terms } = form;
  const setTerms = (change: Partial<Terms>) =>
    onChange({ ...form, terms: { ...terms, ...change } });
  return (
    <>
      <div class="nim-games">
        <Choice
          label={t.game}
          value={game}
          onChange={(game) => onChange({ ...form, game })}
          options={GAMES.map((value) => ({ value, label: t.games[value] }))}
          hint={game !== "own" && t.gameHints[game]}
        />
      </div>
      {game === "own" && (
        <CustomGame value={typed} onChange={(typed) => onChange({ ...form, typed })} />
      )}
      {hasComputer && (
        <Choice
          label={t.level}
          value={terms.level}
          onChange={(level) => setTerms({ level })}
          options={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
          hint={t.levelHints[terms.level]}
        />
      )}
      <div class="nim-pair">
        <Choice
          label={t.lastStone}
          value={terms.last_stone}
          onChange={(last_stone) => setTerms({ last_stone })}
          options={LAST_STONES.map((value) => ({ value, label: t.lastStones[value] }))}
        />
        {starters && (
          <Choice
            label={t.first}
            value={terms.first}
            onChange={(first) => setTerms({ first })}
            options={SIDES.map((value, index) => ({ value, label: starters[index] ?? "" }))}
          />
        )}
      </div>
    </>
  );
}
