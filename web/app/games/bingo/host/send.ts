import type { Action } from "../../../protocol";
import { attempt } from "../../../ui/toast";
import type { BingoRoom } from "../state";
import { t } from "../text";

/** Acts, and toasts a refusal. */
export const send = (room: BingoRoom, action: Action) => attempt(room.act(action), t.errors);

/** The newest action of a kind that is not answered yet. */
export const latestPending = <K extends Action["kind"]>(room: BingoRoom, kind: K) =>
  room.pending.value
    .filter((sent): sent is Extract<Action, { kind: K }> => sent.kind === kind)
    .at(-1);

/** A button's props. It is busy until answered, so that presses made offline do not pile up. */
export const actionProps = (room: BingoRoom, action: Action) => ({
  busy: room.isPending(action.kind),
  onClick: () => send(room, action),
});
