import { useLayoutEffect, useRef } from "preact/hooks";
import { showBoard } from "../../../ui/landscape";
import type { Props } from "./card";
import { Counting } from "./counting";
import { Afterwards, Finished } from "./finished";
import { LookingBack } from "./looking-back";
import { Aiming, FreeSeat, Playing } from "./playing";
import { Paused, Request } from "./requests";

function Current({ controller }: Props) {
  const { view, aimed } = controller;
  if (view.result) return <Finished controller={controller} result={view.result} />;
  if (aimed) return <Aiming controller={controller} at={aimed} />;
  if (view.undo_request)
    return <Request controller={controller} what="undo" by={view.undo_request} />;
  if (view.phase === "scoring") return <Counting controller={controller} />;
  // Play continues while a pause request is open, so show it alongside the other buttons.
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
  const past = controller.lookingAt !== null;
  // If the focused button was removed or disabled, keep the focus in this panel.
  const focused = holder.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement?.matches("body, :disabled"))
      holder.current?.focus({ preventScroll: true });
  }, [view, aimed, past]);
  // Resign is at the bottom of the scoring panel, so scroll back up if the result would be off
  // screen.
  useLayoutEffect(() => {
    if ((holder.current?.getBoundingClientRect().top ?? 0) < 0) showBoard();
  }, [view.phase]);
  return (
    <div ref={holder} class="go-prompts" tabIndex={-1}>
      <div class="go-current" data-hidden={past}>
        <Current controller={controller} />
      </div>
      {past && <LookingBack controller={controller} />}
      {view.result && <Afterwards controller={controller} />}
    </div>
  );
}
