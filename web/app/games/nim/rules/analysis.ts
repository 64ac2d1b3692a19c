import type { NimView } from "../../../protocol";

type Rules = Pick<NimView, "first_heaps" | "max_take" | "last_stone">;

/** Why a position is won or lost, as the coach shows it. */
export interface Analysis {
  /** The size of the groups that are set aside: the limit plus one, where the limit matters. */
  group: number | null;
  /** Each heap's remainder, modulo `group`. */
  rests: number[];
  /** The powers of two that the rests can hold in this game, largest first. */
  sizes: number[];
  /** The nim-sum: the XOR of the remainders. */
  odd: number;
  /**
   * When the last stone loses, the strategy reverses once no remainder is above one. `near` means
   * that only one still is.
   */
  ending: "near" | "here" | null;
  moverWins: boolean;
}

export function analyze({ first_heaps, max_take, last_stone }: Rules, heaps: number[]): Analysis {
  const largest = Math.max(...first_heaps);
  const group = max_take && max_take < largest ? max_take + 1 : null;
  const rests = heaps.map((size) => (group ? size % group : size));
  const sizes = [64, 32, 16, 8, 4, 2, 1].filter((size) => size <= (group ? group - 1 : largest));
  const odd = rests.reduce((sum, rest) => sum ^ rest, 0);
  const big = rests.filter((rest) => rest > 1).length;
  const ending = last_stone === "wins" || big > 1 ? null : big === 1 ? "near" : "here";
  return { group, rests, sizes, odd, ending, moverWins: (odd !== 0) !== (ending === "here") };
}

export interface Bundle {
  size: number;
  kind: "aside" | "paired" | "odd";
}

/** A heap of `size` stones from its first to its last, in the bundles that the coach counts. */
export function bundlesOf({ group, rests, sizes, odd }: Analysis, heap: number, size: number) {
  const rest = rests[heap] ?? 0;
  const bundles: Bundle[] = group
    ? Array.from({ length: Math.floor(size / group) }, () => ({ size: group, kind: "aside" }))
    : [];
  // A lone heap has nothing to pair with, so its rest is not split.
  for (const part of rests.length === 1 ? [rest] : sizes) {
    if (rest & part) bundles.push({ size: part, kind: odd & part ? "odd" : "paired" });
  }
  return bundles;
}
