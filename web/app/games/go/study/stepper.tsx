import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../../../protocol";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { t as go } from "../text";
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

export const moveInWords = ({ color, at }: Move): string => t.steps.move(go.colors[color], at);

export function placeInWords(number: number, of: number, move?: Move | null): string {
  if (number === 0) return of === 0 ? t.steps.none : t.steps.start(of);
  return t.steps.at(number, of) + (move ? ` · ${moveInWords(move)}` : "");
}

const SIDEWAYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The keys work wherever the focus is, unless what has it uses them itself. */
function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const typing = "input:not([type=range]), textarea, select";
      if (event.target instanceof Element && event.target.matches(typing)) return;
      if (latest.current(event)) event.preventDefault();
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
  /** The line that names the keys. */
  keys?: string;
  onStep(by: number): void;
  onGo(to: number): void;
  /** Says whether there was a choice of variations. If not, the key scrolls the page. */
  onSideways?(by: number): boolean;
};

/** Moves along a game by buttons, slider and keys. */
export function Stepper(props: Props) {
  const { at, last, said, keys = t.steps.keys, onStep, onGo, onSideways } = props;
  const can = (by: number) => (by < 0 ? at > 0 : at < last);
  const step = (by: number) => can(by) && onStep(by);
  useKeys(({ key, shiftKey }) => {
    const by = KEYS[key];
    if (by) step(shiftKey ? by * SHIFT_STEP : by);
    const sideways = SIDEWAYS[key];
    return !!by || (!!sideways && !!onSideways?.(sideways));
  });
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
      <p class="hint study-keys">{keys}</p>
    </div>
  );
}
