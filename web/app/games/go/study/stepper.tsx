import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { words } from "../text";
import { t } from "./text";

const SHIFT_STEP = 10;

const BUTTONS = [
  { name: "first", by: -Infinity, path: "M7 6v12m11-12-6 6 6 6" },
  { name: "previous", by: -1, path: "m15 6-6 6 6 6" },
  { name: "next", by: 1, path: "m9 6 6 6-6 6" },
  { name: "last", by: Infinity, path: "M17 6v12M6 6l6 6-6 6" },
] as const;

const KEYS: Record<string, number> = {
  Home: -Infinity,
  ArrowLeft: -1,
  ArrowRight: 1,
  End: Infinity,
};

export const moveInWords = ({ color, at }: Move): string => t.steps.move(words.colors[color], at);

export function placeInWords(number: number, of: number, move?: Move | null): string {
  if (number === 0) return of === 0 ? t.steps.none : t.steps.start(of);
  return t.steps.at(number, of) + (move ? ` · ${moveInWords(move)}` : "");
}

/** The keys work wherever the focus is, unless what has it uses them itself. */
function useStepKeys(onStep: (by: number) => void): void {
  const latest = useRef(onStep);
  latest.current = onStep;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (!by || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const typing = "input:not([type=range]), textarea, select";
      if (event.target instanceof Element && event.target.matches(typing)) return;
      event.preventDefault();
      latest.current(event.shiftKey ? by * SHIFT_STEP : by);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

type Props = {
  at: number;
  last: number;
  /** The place, for a screen reader. */
  said: string;
  canGoBack?: boolean;
  canGoOn?: boolean;
  onStep(by: number): void;
  onGo(to: number): void;
};

/** Moves along a game by buttons, slider and keys. */
export function Stepper(props: Props) {
  const { at, last, said, canGoBack = at > 0, canGoOn = at < last, onStep, onGo } = props;
  const can = (by: number) => (by < 0 ? canGoBack : canGoOn);
  const step = (by: number) => can(by) && onStep(by);
  useStepKeys(step);
  return (
    <div class="study-stepper" data-repeatable>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t.steps.label}
        aria-valuetext={said}
        onInput={({ currentTarget }) => onGo(currentTarget.valueAsNumber)}
      />
      {BUTTONS.map(({ name, by, path }) => (
        <Button
          key={name}
          aria-label={t.steps[name]}
          title={t.steps[name]}
          aria-disabled={!can(by)}
          onClick={() => step(by)}
        >
          <Icon path={path} />
        </Button>
      ))}
      <p class="hint study-keys">{t.steps.keys}</p>
    </div>
  );
}
