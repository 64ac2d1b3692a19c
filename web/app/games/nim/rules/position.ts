import type { NimMove, NimView } from "../../../protocol";

export type Take = Pick<NimMove, "heap" | "count">;

export function isSameTake(take: Take, other: Take | null): boolean {
  return take.heap === other?.heap && take.count === other.count;
}

export function heapsAfter(start: readonly number[], moves: readonly Take[]): number[] {
  return start.map((size, heap) =>
    moves.reduce((left, move) => (move.heap === heap ? left - move.count : left), size),
  );
}

/** Heaps have letters, since numbers would be taken for their sizes. A lone heap needs none. */
export function letterOf(view: NimView, heap: number): string | null {
  return view.first_heaps.length > 1 ? String.fromCharCode(65 + heap) : null;
}

/** The choice after a step across the heaps (`rows`) or along one (`more`), kept legal. */
export function step(heaps: number[], limit: number, from: Take, rows: number, more: number): Take {
  const open = heaps.flatMap((size, heap) => (size > 0 ? heap : []));
  const heap = open[open.indexOf(from.heap) + rows] ?? from.heap;
  return { heap, count: Math.max(1, Math.min(from.count + more, limit, heaps[heap] ?? 0)) };
}

/** Too many stones for each to be as large as a fingertip. */
export function isCrowded({ first_heaps }: NimView): boolean {
  return Math.max(...first_heaps) > 32 || first_heaps.reduce((sum, size) => sum + size) > 64;
}
