import type { Apply } from "../../state/room";

export const apply: Apply<"nim"> = (view, event) => {
  if (event.kind !== "took") return view;
  const { by, heap, count, heaps } = event;
  return { ...view, heaps, moves: [...view.moves, { by, heap, count }] };
};
