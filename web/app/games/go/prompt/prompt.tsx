import { useLayoutEffect, useRef } from "preact/hooks";
import { showBoard } from "../landscape";
import type { Props } from "./card";
import { Counting } from "./counting";
import { Finished } from "./finished";
import { Aiming, FreeSeat, Playing } from "./playing";
import { Paused, Request } from "./requests";

function Current({ table }: Props) {
  const { view, aimed } = table;
  if (view.result) return <Finished table={table} result={view.result} />;
  if (aimed) return <Aiming table={table} at={aimed} />;
  if (view.undo_request) return <Request table={table} what="undo" by={view.undo_request} />;
  if (view.phase === "scoring") return <Counting table={table} />;
  // A request to pause outlasts moves, so it must not take the place of the other buttons.
  return (
    <>
      {view.pause_request && <Request table={table} what="pause" by={view.pause_request} />}
      {view.paused ? <Paused table={table} /> : <Playing table={table} />}
      <FreeSeat table={table} />
    </>
  );
}

/** What is happening, and what this person can do about it. */
export function Prompt({ table }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { view, aimed } = table;
  // A pressed button often leaves with its card or is disabled, and the keyboard must not lose its place.
  const focused = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement?.matches("body, :disabled"))
      holder.current?.focus({ preventScroll: true });
  }, [view, aimed]);
  // Resign lies low in the counting card, and the result must not appear above the screen.
  useLayoutEffect(() => {
    if ((holder.current?.getBoundingClientRect().top ?? 0) < 0) showBoard();
  }, [view.phase]);
  return (
    <div ref={holder} class="go-prompts" tabIndex={-1}>
      <Current table={table} />
    </div>
  );
}
