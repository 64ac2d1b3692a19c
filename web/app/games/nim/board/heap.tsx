import type { ComponentChildren } from "preact";
import type { NimMove, NimView } from "../../../protocol";
import type { Bundle } from "../rules/analysis";
import { isCrowded, letterOf } from "../rules/position";
import { t } from "../text";
import { Gem } from "./gem";

/** Caps the stagger of the animation, so that a large move does not take longer. */
const MAX_STAGGER = 8;

interface Props {
  view: NimView;
  heap: number;
  size: number;
  /** How many stones at its end are about to go, and how many a mistake took. */
  going: number;
  mistaken: number;
  last: NimMove | undefined;
  bundles: Bundle[];
  /** What can be pressed: on the stone that takes `count`, or over the whole heap. */
  button(count?: number): ComponentChildren;
}

export function Heap({ view, heap, size, going, mistaken, last, bundles, button }: Props) {
  const name = t.heap(letterOf(view, heap));
  const crowded = isCrowded(view);
  const justGone = last?.heap === heap ? last.count : 0;
  const stateOf = (place: number) => {
    if (place >= size) return place < size + justGone ? `gone by-${last?.by}` : "gone";
    const state = place < size - going ? "resting" : "lifted";
    return place < size - mistaken ? state : `${state} mistaken`;
  };
  const brackets = bundles.flatMap(({ size, kind }) =>
    Array.from({ length: size }, (_, i) => (
      <i
        key="bracket"
        class={`nim-bracket ${kind}`}
        data-first={i === 0 ? size : undefined}
        data-last={i === size - 1}
        aria-hidden="true"
      />
    )),
  );
  return (
    <fieldset class="nim-heap" aria-label={t.holding(name, size)}>
      <p class="nim-heap-name" aria-hidden="true">
        {name}
        <span>
          <strong>{size}</strong>
          {going > 0 && ` → ${size - going}`}
        </span>
        {view.max_take && <em>{t.limit(view.max_take)}</em>}
      </p>
      <div class="nim-stones">
        {Array.from({ length: view.first_heaps[heap] ?? 0 }, (_, place) => (
          <span
            key={place}
            class={`nim-stone ${stateOf(place)}`}
            style={{
              "--place": (place % 20) + heap,
              "--order": Math.max(0, Math.min(place - size, MAX_STAGGER)),
            }}
          >
            <Gem heap={heap} plain={crowded} />
            {brackets[place]}
            {!crowded && place < size && button(size - place)}
          </span>
        ))}
      </div>
      {crowded && size > 0 && button()}
    </fieldset>
  );
}
