import { useLayoutEffect, useRef } from "preact/hooks";
import type { NimView } from "../../protocol";
import { toast } from "../../ui/toast";
import { Gem } from "./gem";
import type { Shown } from "./playback";
import { letterOf, step, type Take } from "./position";
import { t } from "./text";

/** Each key's step across the heaps, and its change to the count. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
  Home: [0, Infinity],
  End: [0, -Infinity],
};

interface Props {
  view: NimView;
  shown: Shown;
  /** Whether this page may take stones now. */
  active: boolean;
  /** The stones about to go, by either side. */
  lifted: Take | null;
  /** `tapped` marks a preview that waits to be confirmed. */
  onPreview(take: Take | null, tapped?: boolean): void;
  onTake(take: Take): void;
}

export function Heaps({ view, shown, active, lifted, onPreview, onTake }: Props) {
  const table = useRef<HTMLDivElement>(null);
  const pointer = useRef("");
  const limit = view.max_take ?? Infinity;
  const last = shown.moves.at(-1);
  const isLifted = ({ heap, count }: Take) => lifted?.heap === heap && lifted.count === count;
  const focus = ({ heap, count }: Take) =>
    table.current?.querySelector<HTMLElement>(`[data-take="${heap}:${count}"]`)?.focus();

  // A taken stone cannot keep the keyboard's focus, so the table holds it until the next turn.
  useLayoutEffect(() => {
    if (active && !pointer.current && document.activeElement === table.current) {
      focus({ heap: shown.heaps.findIndex((size) => size > 0), count: 1 });
    }
  }, [active]);

  const press = (take: Take, event: MouseEvent) => {
    if (!active) return;
    // A click with no detail comes from a key or a screen reader.
    if (event.detail === 0) pointer.current = "";
    if (take.count > limit) toast(t.tooMany(limit));
    // A finger cannot hover, so its first tap is the preview.
    else if (pointer.current === "touch" && !isLifted(take)) onPreview(take, true);
    else {
      table.current?.focus({ preventScroll: true });
      onTake(take);
    }
  };

  const stone = (take: Take) => {
    const allowed = active && take.count <= limit;
    const tabStop = active && lifted?.heap === take.heap ? lifted.count : 1;
    return (
      <button
        type="button"
        data-take={`${take.heap}:${take.count}`}
        tabIndex={take.count === tabStop ? 0 : -1}
        aria-label={t.take(take.count, letterOf(view, take.heap))}
        aria-disabled={!allowed}
        onPointerDown={({ pointerType }) => {
          pointer.current = pointerType;
        }}
        onPointerMove={({ pointerType }) => {
          if (pointerType !== "touch" && allowed && !isLifted(take)) onPreview(take);
        }}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && onPreview(null)}
        onFocus={({ currentTarget }) => {
          if (allowed && currentTarget.matches(":focus-visible")) onPreview(take);
        }}
        onKeyDown={(event) => {
          const move = STEPS[event.key];
          if (event.key === "Escape") onPreview(null);
          if (!move || event.altKey || event.metaKey) return;
          event.preventDefault();
          const next = step(shown.heaps, limit, take, ...move);
          focus(next);
          if (active) onPreview(next);
        }}
        onClick={(event) => press(take, event)}
      />
    );
  };

  return (
    <div ref={table} class="nim-heaps" tabIndex={-1} data-lone={view.start.length === 1}>
      {shown.heaps.map((size, heap) => {
        const name = t.heap(letterOf(view, heap));
        const going = lifted?.heap === heap ? lifted.count : 0;
        const justGone = last?.heap === heap ? last.count : 0;
        const stateOf = (place: number) => {
          if (place < size) return place < size - going ? "resting" : "lifted";
          return place < size + justGone ? `gone by-${last?.by}` : "gone";
        };
        return (
          <fieldset key={heap} class="nim-heap" aria-label={t.holding(name, size)}>
            <p class="nim-heap-name" aria-hidden="true">
              {name}
              <span>
                <strong>{size}</strong>
                {going > 0 && ` → ${size - going}`}
              </span>
              {view.max_take && <em>{t.limit(view.max_take)}</em>}
            </p>
            <div class="nim-stones">
              {Array.from({ length: view.start[heap] ?? 0 }, (_, place) => (
                <span
                  key={place}
                  class={`nim-stone ${stateOf(place)}`}
                  style={{ "--place": place + heap }}
                >
                  <Gem heap={heap} />
                  {place < size && stone({ heap, count: size - place })}
                </span>
              ))}
            </div>
          </fieldset>
        );
      })}
    </div>
  );
}
