import { useId } from "preact/hooks";
import { IconButton } from "../../../ui/button";
import { Field } from "../../../ui/field";
import { Gem } from "../board/gem";
import { countIn, MAX_HEAPS } from "../rules/terms";
import { t } from "../text";

/** Heaps and limit as typed. An empty limit is none. */
export interface Typed {
  heaps: string[];
  limit: string;
}

const isLimit = (typed: string) => !typed.trim() || countIn(typed) !== null;

export function layoutOf({ heaps, limit }: Typed) {
  const sizes = heaps.map(countIn);
  const valid = isLimit(limit) && sizes.every((size) => size !== null);
  return valid ? { heaps: sizes, max_take: countIn(limit) } : null;
}

export function CustomGame({ value, onChange }: { value: Typed; onChange(value: Typed): void }) {
  const { heaps, limit } = value;
  const id = useId();
  const setHeaps = (heaps: string[]) => onChange({ heaps, limit });
  // An empty field is probably being edited, so it raises no alert.
  const wrong = heaps.some((size) => size && !countIn(size));
  return (
    <>
      <fieldset class="field">
        <legend>{t.own.heaps}</legend>
        <div class="nim-own">
          {heaps.map((size, heap) => (
            <label key={heap}>
              <Gem heap={heap} />
              <input
                class="input"
                inputMode="numeric"
                autocomplete="off"
                value={size}
                aria-label={t.heap(String.fromCharCode(65 + heap))}
                aria-invalid={!countIn(size) || undefined}
                aria-describedby={id}
                onFocus={(event) => event.currentTarget.select()}
                onInput={({ currentTarget }) =>
                  setHeaps(heaps.map((other, i) => (i === heap ? currentTarget.value : other)))
                }
              />
            </label>
          ))}
          <div data-repeatable>
            <IconButton
              icon="minus"
              variant="plain"
              label={t.own.remove}
              aria-disabled={heaps.length === 1}
              onClick={() => heaps.length > 1 && setHeaps(heaps.slice(0, -1))}
            />
            <IconButton
              icon="plus"
              variant="plain"
              label={t.own.add}
              aria-disabled={heaps.length === MAX_HEAPS}
              onClick={() => setHeaps([...heaps, String(heaps.length + 3)].slice(0, MAX_HEAPS))}
            />
          </div>
        </div>
        <p id={id} class={wrong ? "error" : "hint"} role={wrong ? "alert" : undefined}>
          {wrong ? t.own.badHeap : t.own.heapsHint}
        </p>
      </fieldset>
      <Field
        label={t.own.limit}
        value={limit}
        onChange={(limit) => onChange({ heaps, limit })}
        inputMode="numeric"
        autocomplete="off"
        placeholder={t.own.noLimit}
        error={isLimit(limit) ? undefined : t.own.badLimit}
      />
    </>
  );
}
