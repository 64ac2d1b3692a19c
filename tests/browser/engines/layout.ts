// Checks of what a browser really drew. A rule of CSS that it lacks raises no error.

import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import type { Query, Visitor } from "./visitor";

export function boxesOf(visitor: Visitor, query: Query): Promise<DOMRect[]> {
  return visitor.read(query, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

/** Each match is large enough for a finger, whatever an animation is doing to it. */
export async function expectTappable(visitor: Visitor, query: Query): Promise<void> {
  const sides = await visitor.read(query, (all) =>
    all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
  );
  expect(sides).not.toEqual([]);
  expect(Math.min(...sides), `the shortest side of ${query}`).toBeGreaterThanOrEqual(44);
}

/** The first match lies wholly in the window. */
export async function expectInSight(visitor: Visitor, query: Query): Promise<void> {
  const outside = () =>
    visitor.read(query, ([element]) => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      return Math.max(-top, -left, right - innerWidth, bottom - innerHeight);
    });
  await expect.poll(outside, `pixels of ${query} out of sight`).toBeLessThan(1);
}

/** Relative luminance, as WCAG defines it. */
function luminance(rgb: ArrayLike<number>): number {
  const [red, green, blue] = Array.from(rgb, (byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The median luminance of the middle of the first match, in a screenshot: its background's. */
export async function paintedLuminance(visitor: Visitor, query: Query): Promise<number> {
  const [{ left, top, width, height }] = await boxesOf(visitor, query);
  const picture = PNG.sync.read(await visitor.tab.screenshot());
  const values: number[] = [];
  for (let y = Math.round(top + height * 0.2); y < top + height * 0.8; y++) {
    for (let x = Math.round(left + width * 0.2); x < left + width * 0.8; x++) {
      const at = (y * picture.width + x) * 4;
      values.push(luminance(picture.data.subarray(at, at + 3)));
    }
  }
  return values.sort((a, b) => a - b)[values.length >> 1];
}

export const contrast = (a: number, b: number) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The contrast between the first match's text and what is painted behind it. */
export async function textContrast(visitor: Visitor, query: Query): Promise<number> {
  const color = await visitor.read(query, ([element]) => getComputedStyle(element).color);
  const text = luminance((color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number));
  return contrast(text, await paintedLuminance(visitor, query));
}
