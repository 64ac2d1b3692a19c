import { expect, type Page } from "@playwright/test";

/** CSS selectors of what a page does on purpose. */
export interface Exceptions {
  /** Text that may be cut short, such as a name with an ellipsis. */
  clipped?: string;
  /** Targets in a dense grid, which need only WCAG's 24 px. A row of segments is always one. */
  dense?: string;
}

/** Runs in the page. Gives a line for each text that is cut, spilt, broken or overlapped. */
function textFaults(mayClip: string): string[] {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set<string>();
  const lines: { box: DOMRect; layer?: Element; node: Node; name: string }[] = [];
  const boxesOf = (node: Node, from = 0, to = node.textContent?.length ?? 0) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  // A line's box is taller than its letters, so only its middle half counts.
  const ink = ({ x, y, width, height }: DOMRect) =>
    new DOMRect(x + 1, y + height / 4, width - 2, height / 2);
  const isAcross = (a: DOMRect, b: DOMRect) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const isInside = (a: DOMRect, b: DOMRect) =>
    isAcross(a, b) && a.top >= b.top && a.bottom <= b.bottom;

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [parent, text] = [node.parentElement, node.textContent ?? ""];
    if (!text.trim() || !parent?.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(`.visually-hidden, .messages, svg, textarea, ${mayClip}`)) continue;
    const name = `"${text.slice(0, 30)}" in .${parent.closest("[class]")?.className}`;
    // Clipped away on purpose, and left for screen readers.
    if (getComputedStyle(parent).clipPath !== "none") continue;
    const boxes = boxesOf(node).map(ink);

    // Text may pass under what floats or scrolls, so it is compared only within one layer.
    let layer: Element | undefined;
    let scrolls = false;
    for (let at: Element | null = parent; at; at = at.parentElement) {
      const { overflowY, position, display } = getComputedStyle(at);
      const frame = at.getBoundingClientRect();
      scrolls ||= /auto|scroll/.test(overflowY);
      if (scrolls || /sticky|fixed/.test(position)) layer ??= at;
      if (!scrolls && overflowY !== "visible" && !boxes.every((box) => isInside(box, frame)))
        faults.add(`cut off: ${name}`);
      if (at === parent && display !== "contents" && !boxes.every((box) => isAcross(box, frame)))
        faults.add(`spills out: ${name}`);
    }
    for (const word of text.matchAll(/\b[A-Za-z]{2,20}\b/g)) {
      if (boxesOf(node, word.index, word.index + word[0].length).length > 1)
        if (getComputedStyle(parent).hyphens !== "auto" && !parent.closest("code"))
          faults.add(`"${word[0]}" breaks with no hyphen: ${name}`);
    }
    lines.push(...boxes.map((box) => ({ box, layer, node, name })));
  }

  lines.forEach((a, at) => {
    for (const b of lines.slice(at + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (a.node !== b.node && a.layer === b.layer && across > 1 && down > 1)
        faults.add(`overlap: ${a.name} and ${b.name}`);
    }
  });
  return [...faults];
}

/** Runs in the page. Gives a line for each control that is too small for a finger. */
function targetFaults(dense: string): string[] {
  if (!matchMedia("(pointer: coarse)").matches) return [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = root.querySelectorAll("a, button, input, select, textarea, summary");
  return [...controls].flatMap((control) => {
    // A link in a sentence is as high as its line.
    const isInline = getComputedStyle(control).display === "inline";
    if (isInline || !control.checkVisibility() || control.closest(".visually-hidden")) return [];
    const boxes = [control, control.closest("label") ?? control].map((part) =>
      part.getBoundingClientRect(),
    );
    const width = Math.round(Math.max(...boxes.map((box) => box.width)));
    const height = Math.round(Math.max(...boxes.map((box) => box.height)));
    const leastHeight = control.matches(dense) ? 24 : 44;
    const leastWidth = control.closest(".segments") ? 24 : leastHeight;
    if (width >= leastWidth && height >= leastHeight) return [];
    const name = control.ariaLabel ?? control.textContent?.slice(0, 30);
    return `${width}x${height} px: "${name}" in .${control.closest("[class]")?.className}`;
  });
}

/** Waits for what is sized by script after a change of size, and ends the animations. */
export async function settleLayout(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  });
}

/**
 * No text is cut off, overlapped or broken without a hyphen, the page does not scroll sideways,
 * and on a touch screen every control is 44 px each way. With a dialog open, it checks that.
 */
export async function expectLaidOut(page: Page, name: string, exceptions: Exceptions = {}) {
  await settleLayout(page);
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const faults = [
    ...(await page.evaluate(textFaults, exceptions.clipped ?? ":not(*)")),
    ...(await page.evaluate(targetFaults, exceptions.dense ?? ":not(*)")),
  ];
  const sideways = await page.evaluate(
    (width) =>
      document.documentElement.scrollWidth > width ||
      [...document.querySelectorAll("dialog")].some((box) => box.scrollWidth > box.clientWidth),
    width,
  );
  if (sideways) faults.push("it scrolls sideways");
  expect.soft(faults, `${name} at ${width}x${height}`).toEqual([]);
}
