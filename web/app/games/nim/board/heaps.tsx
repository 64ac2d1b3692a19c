import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../../browser/sound";
import type { NimView } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import { toast } from "../../../ui/toast";
import type { Interaction } from "../interaction";
import type { Playback } from "../playback";
import { analyze, bundlesOf } from "../rules/analysis";
import { heapsAfter, isCrowded, isSameTake, letterOf, step, type Take } from "../rules/position";
import { t } from "../text";
import { Heap } from "./heap";

/** Each key's step across the heaps, and its change to the count. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
  PageUp: [0, 10],
  PageDown: [0, -10],
  Home: [0, Infinity],
  End: [0, -Infinity],
};

/** How many stones of the heap around `button` lie at or after the pointer. */
function countFrom(button: Element, { clientX, clientY }: MouseEvent): number {
  const stones = button.parentElement?.querySelectorAll(".nim-stone:not(.gone)") ?? [];
  return [...stones].filter((stone) => {
    const { top, right, bottom } = stone.getBoundingClientRect();
    return top > clientY || (bottom > clientY && right > clientX);
  }).length;
}

interface Props {
  view: NimView;
  playback: Playback;
  interaction: Interaction;
  onTake(take: Take): void;
}

export function Heaps({ view, playback, interaction, onTake }: Props) {
  const { active, heaps, review, chosen, choose, point } = interaction;
  const table = useRef<HTMLDivElement>(null);
  const pointer = useRef("");
  const limit = view.max_take ?? Infinity;
  const crowded = isCrowded(view);
  const tried = interaction.sent ?? interaction.preview;
  const lifted = review ? (review.better ?? review.move) : (playback.highlighted ?? tried);
  const isLifted = (take: Take) => isSameTake(take, lifted);
  const label = ({ heap, count }: Take) => t.take(count, letterOf(view, heap));
  const focus = ({ heap, count }: Take) =>
    table.current
      ?.querySelector<HTMLElement>(`[data-take="${crowded ? heap : `${heap}:${count}`}"]`)
      ?.focus();

  // Any key press switches to keyboard mode, in which the focus returns to the stones each turn.
  useEffect(() => {
    const forget = () => {
      pointer.current = "";
    };
    addEventListener("keydown", forget);
    return () => removeEventListener("keydown", forget);
  }, []);

  useLayoutEffect(() => {
    if (active && !pointer.current && document.activeElement === table.current) {
      focus({ heap: heaps.findIndex((size) => size > 0), count: 1 });
    }
  }, [active]);

  const press = (take: Take, event: MouseEvent) => {
    if (!active) return;
    // A click with no detail comes from a key or a screen reader.
    if (event.detail === 0) pointer.current = "";
    // Touch has no hover, and small stones are easy to miss, so there the first press only chooses.
    const imprecise = crowded ? event.detail > 0 : pointer.current === "touch";
    // So does a press on one take while another is lit, since the coach is judging that one.
    const unseen = !isLifted(take) && (crowded || lifted !== null);
    if (take.count > limit) toast(t.tooMany(limit));
    else if (unseen || (imprecise && !isSameTake(take, chosen))) {
      choose(take);
      announce(label(take));
      play([{ hz: 2093, length: 0.08, volume: 0.03 }]);
    } else onTake(take);
  };

  /**
   * The stone that takes `count`; without one, all of a heap whose stones are too small to press.
   */
  const button = (heap: number, count?: number) => {
    const tabStop = [interaction.preview, chosen].find((take) => take?.heap === heap)?.count ?? 1;
    const take = { heap, count: count ?? tabStop };
    const allowed = active && take.count <= limit;
    const under = (event: MouseEvent & { currentTarget: Element }) =>
      count
        ? take
        : step(heaps, limit, { heap, count: 0 }, 0, countFrom(event.currentTarget, event));
    const hovers = ({ pointerType }: PointerEvent) => pointerType !== "touch";
    return (
      <button
        type="button"
        data-take={count ? `${heap}:${count}` : heap}
        tabIndex={take.count === tabStop ? 0 : -1}
        aria-label={label(take)}
        aria-disabled={!allowed}
        onPointerDown={({ pointerType }) => {
          pointer.current = pointerType;
        }}
        onPointerMove={(event) => {
          const next = hovers(event) && allowed ? under(event) : null;
          if (next && !isLifted(next)) point(next);
        }}
        onPointerLeave={(event) => hovers(event) && point(null)}
        onFocus={({ currentTarget }) => {
          if (allowed && currentTarget.matches(":focus-visible")) point(take);
        }}
        onKeyDown={(event) => {
          const move = STEPS[event.key];
          if (event.key === "Escape") choose(null);
          if (!move || event.altKey || event.metaKey) return;
          event.preventDefault();
          const next = step(heaps, limit, take, ...move);
          focus(next);
          if (!active) return;
          choose(null);
          point(next);
          if (crowded && next.heap === heap) announce(label(next));
        }}
        onClick={(event) => press(event.detail ? under(event) : take, event)}
      />
    );
  };

  const left = tried ? heapsAfter(heaps, [tried]) : heaps;
  const analysis = interaction.why && analyze(view, left);
  return (
    <div
      ref={table}
      class="nim-heaps"
      tabIndex={-1}
      data-lone={heaps.length === 1}
      data-many={heaps.length > 4}
      data-short={Math.max(...view.first_heaps) <= 10}
      data-crowded={crowded}
    >
      {heaps.map((size, heap) => (
        <Heap
          key={heap}
          view={view}
          heap={heap}
          size={size}
          going={lifted?.heap === heap ? lifted.count : 0}
          mistaken={review?.better && review.move.heap === heap ? review.move.count : 0}
          last={review ? undefined : playback.moves.at(-1)}
          bundles={analysis ? bundlesOf(analysis, heap, left[heap] ?? 0) : []}
          button={(count) => button(heap, count)}
        />
      ))}
    </div>
  );
}
