import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Tab } from "./engine";

/** Testing Library finds elements by role and name in the page, alike in every browser. */
const TESTING_LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve(
    "@testing-library/dom/dist/@testing-library/dom.umd.min.js",
  ),
  "utf8",
);

const WAIT = { intervals: [50], timeout: 20_000 };

/** An expression that gives the matching elements in the page. */
export type Query = string;

const literal = (name: string | RegExp) => (name instanceof RegExp ? name : JSON.stringify(name));

export const role = (role: string, name: string | RegExp = /(?:)/): Query =>
  `TestingLibraryDom.queryAllByRole(document.body, "${role}", { name: ${literal(name)} })`;
export const button = (name: string | RegExp) => role("button", name);
export const css = (selector: string): Query =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
export const within = (outer: Query, inner: Query): Query =>
  `${inner}.filter((inner) => ${outer}.some((outer) => outer.contains(inner)))`;

/** Ends the animations that have an end, so that nothing moves between aiming and clicking. */
function settle() {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** Where to click, or else what is in the way, such as the tap guard. It runs in the page. */
function aim([element]: Element[], [across, down]: number[]) {
  if (!element) return "no such element";
  if (element.matches(':disabled, [aria-disabled="true"]')) return "disabled";
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const x = Math.round(left + width * across);
  const y = Math.round(top + height * down);
  const hit = document.elementFromPoint(x, y);
  if (!element.contains(hit)) return `covered by ${hit?.outerHTML.slice(0, 100)}`;
  window.aimed = { element };
  return { x, y };
}

/**
 * A message from the server can move a control between aiming and pressing. As in Playwright, such
 * a press is kept from the page, so that it can be made again.
 */
function interceptMisses() {
  const intercept = (event: Event) => {
    const { aimed } = window;
    if (!aimed) return;
    const { element } = aimed;
    const { type, target } = event;
    if (type === "pointerdown") aimed.missed = !element.contains(target);
    // If it moves while the button is down, the click goes to an element around it.
    if (type === "click" && target !== element && target.contains(element)) aimed.missed = true;
    if (!aimed.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, intercept, { capture: true });
  }
}

function takeMiss() {
  const { missed } = window.aimed;
  window.aimed = null;
  return missed === true;
}

function recordFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(event.blockedURI));
}

/** One person's tab. Each action waits until it is possible, and uses the real mouse or keyboard. */
export class Visitor {
  constructor(
    readonly tab: Tab,
    private readonly baseUrl: string,
    private readonly engineName: string,
  ) {}

  async goto(path: string): Promise<void> {
    expect(await this.faults()).toEqual([]);
    await this.tab.goto(new URL(path, this.baseUrl).href);
    await this.tab.evaluate(
      `(() => { ${TESTING_LIBRARY}\n(${recordFaults})(); (${interceptMisses})(); })()`,
    );
  }

  /** The page's uncaught errors and policy violations since it loaded. */
  faults(): Promise<string[]> {
    return this.tab.evaluate("window.faults ?? []");
  }

  path(): Promise<string> {
    return this.tab.evaluate("location.pathname");
  }

  /** Runs `read` in the page, on the elements that match now. */
  read<T>(query: Query, read: (elements: HTMLElement[]) => T): Promise<T> {
    return this.tab.evaluate(`(${read})(${query})`);
  }

  /** Waits for `count` matches, or else for any. */
  async sees(query: Query, count?: number): Promise<void> {
    const matches = expect.poll(() => this.read(query, (all) => all.length), {
      ...WAIT,
      message: query,
    });
    await (count === undefined ? matches.toBeGreaterThan(0) : matches.toBe(count));
  }

  /** Clicks the first match, at these fractions of its width and height. */
  async click(query: Query, at = [0.5, 0.5]): Promise<void> {
    let spot = { x: 0, y: 0 };
    do {
      await expect(async () => {
        spot = await this.tab.evaluate(`((${settle})(), (${aim})(${query}, [${at}]))`);
        expect(spot, query).toHaveProperty("x");
      }).toPass(WAIT);
      await this.tab.click(spot.x, spot.y);
    } while (await this.tab.evaluate(`(${takeMiss})()`));
  }

  async type(label: string | RegExp, text: string): Promise<void> {
    await this.click(role("textbox", label));
    await this.tab.type(text);
  }

  /** Checks that the page does not scroll sideways, and saves a picture if PARLOR_SHOTS is set. */
  async checkScreen(name: string): Promise<void> {
    await this.tab.evaluate(`(${settle})()`);
    const folder = process.env.PARLOR_SHOTS;
    if (folder) {
      const path = join(folder, `${this.engineName}-${name}.png`);
      writeFileSync(path, await this.tab.screenshot());
    }
    const overflow = await this.read(css("html"), ([root]) => root.scrollWidth - root.clientWidth);
    expect(overflow, `how far ${name} scrolls sideways`).toBe(0);
  }
}
