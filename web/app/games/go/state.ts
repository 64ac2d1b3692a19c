import type { Event, GoView } from "../../protocol";
import { other } from "./rules/points";
import { afterMove } from "./rules/position";

export function apply<V extends GoView>(view: V, event: Event): V {
  if (event.kind === "study_edited")
    return { ...view, study: { ...view.study, edits: event.edits } };
  if (event.kind !== "played") return view;
  const { color, at, captured } = event;
  const move = { color, at };
  return {
    ...view,
    ...afterMove(view, move, captured),
    moves: [...view.moves, move],
    to_play: other(color),
  };
}
