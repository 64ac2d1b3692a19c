import { useLayoutEffect, useRef } from "preact/hooks";
import { showBoard } from "../landscape";
import type { Props } from "./card";
import { Counting } from "./counting";
import { Finished } from "./finished";
import { Aiming, FreeSeat, Playing } from "./playing";
import { Paused, Request } from "./requests";

function Current({ controller }: Props) {
  const { view, aimed } = controller;
  if (view.result) return <Finished controller={controller} result={view.result} />;
  if (aimed) return <Aiming controller={controller} at={aimed} />;
  if (view.undo_request)
    return <Request controller={controller} what="undo" by={view.undo_request} />;
  if (view.phase === "scoring") return <Counting controller={controller} />;
  // A request to pause outlasts moves, so it must not take the place of the other buttons.
  return (
    <>
      {view.pause_request && (
        <Request controller={controller} what="pause" by={view.pause_request} />
      )}
      {view.paused ? <Paused controller={controller} /> : <Playing controller={controller} />}
      <FreeSeat controller={controller} />
    </>
  );
}

/** What is happening, and what this person can do about it. */
export function Prompt({ controller }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { view, aimed } = controller;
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
      <Current controller={controller} />
    </div>
  );
}
