import type { BingoAction } from "../../protocol";
import { Button } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { attempt } from "../../ui/toast";
import { ballsOf } from "./balls";
import type { BingoRoom } from "./state";
import { t } from "./text";

/** The host's buttons for this moment of the round. */
export function Desk({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  // Busy until answered, so that presses made while offline do not pile up into a burst of balls.
  const sends = (action: BingoAction) => ({
    busy: room.pending.value.some(({ kind }) => kind === action.kind),
    onClick: () => attempt(room.act(action), t.errors),
  });
  const end = async () => {
    const question = { title: t.desk.endTitle, body: t.desk.endBody, yes: t.desk.end };
    if (!(await confirm({ ...question, danger: true }))) return;
    // A win that came while the host was thinking deserves to be seen.
    const now = room.view.peek();
    if (now.phase === "calling" && now.round === view.round)
      await attempt(room.act({ kind: "next_round" }), t.errors);
  };
  const main = { variant: "brass", size: "large" } as const;
  const held = view.calls.length === ballsOf(view).count || view.tie_until !== null;

  return (
    <fieldset class="bingo-desk" aria-label={t.desk.label}>
      {view.phase === "waiting" && (
        <Button {...main} icon="play" {...sends({ kind: "start" })}>
          {t.desk.start}
        </Button>
      )}
      {view.phase === "calling" && view.interval_ms === null && (
        <Button {...main} icon="forward" disabled={held} {...sends({ kind: "call" })}>
          {view.calls.length === 0 ? t.desk.first : t.desk.call}
        </Button>
      )}
      {view.phase === "calling" && view.interval_ms !== null && (
        <>
          <Button
            {...main}
            icon={view.paused ? "play" : "pause"}
            {...sends({ kind: "pause", paused: !view.paused })}
          >
            {view.paused ? t.desk.resume : t.desk.pause}
          </Button>
          <Button variant="quiet" icon="forward" disabled={held} {...sends({ kind: "call" })}>
            {t.desk.callNow}
          </Button>
        </>
      )}
      {view.phase === "calling" && (
        <Button variant="quiet" icon="flag" onClick={end}>
          {t.desk.end}
        </Button>
      )}
      {view.phase === "finished" && (
        <Button {...main} icon="again" {...sends({ kind: "next_round" })}>
          {t.desk.next}
        </Button>
      )}
    </fieldset>
  );
}
