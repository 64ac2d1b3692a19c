import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** One section of a file that `protocol/tests/vectors` generates. Its answers come from Rust. */
export function vectors<Case>(file: string, section: string): [Case, ...Case[]] {
  const cases = JSON.parse(readFileSync(`../tests/vectors/${file}.json`, "utf8"))[section];
  assert.ok(cases?.length > 0, `${file}.json has no cases under "${section}"`);
  return cases;
}

/** Compares two lists whose order does not matter. */
export function assertSameItems<T>(actual: T[], expected: T[], message?: string): void {
  assert.deepEqual([...actual].sort(), [...expected].sort(), message);
}

/** For a list to loop over: with no items, the loop would pass without testing anything. */
export function nonEmpty<T>(items: T[]): T[] {
  assert.ok(items.length > 0, "there are no cases to test");
  return items;
}
