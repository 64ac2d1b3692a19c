import { useEffect } from "preact/hooks";
import type { Room } from "../../state/room";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/field";
import { destination, forgetProblem, problem, progress, switchOff, switchOn } from "./state";
import { fetchServerKey, serverKey } from "./subscription";
import { obstacle } from "./support";
import { t } from "./text";

export function Controls({ room }: { room: Room<"go"> }) {
  // Asked now, so that nobody is asked for a permission that the server would not use.
  useEffect(() => void fetchServerKey().catch(() => {}), []);
  useEffect(() => forgetProblem, []);
  const isServerOff = serverKey.value === null;
  const cannot = isServerOff ? "serverOff" : obstacle();
  const goesTo = isServerOff ? null : destination(room);
  const step = goesTo === "here" ? undefined : progress.value?.step;
  const isOn = Boolean(goesTo ?? step);
  const failure = goesTo === "here" || cannot ? null : problem.value;
  const hint = step ?? goesTo ?? cannot ?? "off";
  return (
    <div class="field notice-switch">
      <Switch
        label={t.label}
        value={isOn}
        disabled={!isOn && cannot !== null}
        onChange={(on) => void (on ? switchOn(room) : switchOff(room))}
        hint={
          <span role="status" class={failure ? "error" : undefined}>
            {t[failure ?? hint]}
          </span>
        }
      />
      {hint === "elsewhere" && !cannot && (
        <Button onClick={() => switchOn(room)}>{t.hereToo}</Button>
      )}
    </div>
  );
}
