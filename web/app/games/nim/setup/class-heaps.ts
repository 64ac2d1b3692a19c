// A class must all have the same heaps, so for its link a preset is drawn in the page. The heaps
// are kept until others are asked for, so that a latecomer gets the same game.
import { readStored, writeStored } from "../../../browser/storage";
import type { Preset } from "../../../protocol";
import { queryOf, type Terms, termsIn } from "../rules/terms";
import type { Layout } from "./form";

function draw(preset: Preset): Layout {
  const between = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1));
  if (preset === "one_heap") return { heaps: [between(10, 29)], max_take: between(2, 5) };
  return { heaps: [between(1, 5), between(6, 10), between(11, 15)], max_take: null };
}

export function withNewHeaps(terms: Terms, preset: Preset): Terms {
  const drawn = { ...terms, ...draw(preset) };
  if (queryOf(drawn) === queryOf(terms)) return withNewHeaps(terms, preset);
  writeStored(`nim.class.${preset}`, queryOf(drawn));
  return drawn;
}

export function withKeptHeaps(terms: Terms, preset: Preset): Terms {
  const kept = termsIn(readStored(`nim.class.${preset}`) ?? "");
  if (!kept || typeof kept !== "object") return withNewHeaps(terms, preset);
  return { ...terms, heaps: kept.heaps, max_take: kept.max_take };
}
