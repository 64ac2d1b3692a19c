import type { Shape } from "../../../protocol";
import { hasCell } from "../rules/cards";

type Cell = [row: number, column: number];

export const cellsOf = (mask: number, size: number): Cell[] =>
  Array.from({ length: size * size }, (_, cell) => cell)
    .filter((cell) => hasCell(mask, cell))
    .map((cell) => [Math.floor(cell / size), cell % size]);

/** Every way to lay a drawing on a card, for the preview. In play, the server's masks count. */
export function masksOfShape(shape: Shape, size: number, free: number): number[] {
  if (shape.cells >>> (size * size)) return [];
  const last = size - 1;
  const drawn = cellsOf(shape.cells, size);
  let forms = shape.mirror ? [drawn, drawn.map(([r, c]): Cell => [r, last - c])] : [drawn];
  if (shape.rotate) {
    const turn = (form: Cell[]) => form.map(([r, c]): Cell => [c, last - r]);
    forms = forms.flatMap((form) => [form, turn(form), turn(turn(form)), turn(turn(turn(form)))]);
  }
  const steps = shape.anywhere ? [0, 1, 2, 3, 4, -1, -2, -3, -4] : [0];
  const slid = (form: Cell[]) =>
    steps.flatMap((down) =>
      steps.map((right) => form.map(([r, c]): Cell => [r + down, c + right])),
    );
  const masks = forms
    .flatMap(slid)
    .filter((form) => form.flat().every((line) => line >= 0 && line <= last))
    .map((form) => form.reduce((mask, [r, c]) => mask | (1 << (r * size + c)), 0));
  // The free square alone would win before the first call.
  return [...new Set(masks)].filter((mask) => mask & ~free);
}
