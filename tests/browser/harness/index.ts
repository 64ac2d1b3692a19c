import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { Server } from "./server";

export type { Page };
export { expect };

const devices = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  narrow: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
  projector: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

interface Visitor extends BrowserContextOptions {
  /** Reaches the server as http://parlor.test, which is not a secure context. */
  insecure?: boolean;
  /** The browser's language, such as `ja-JP`. English unless given, whatever the machine's is. */
  locale?: string;
}

/** Opens a blank page in a browser of its own, where `page.goto("/")` is the home page. */
export type Open = (device: keyof typeof devices, visitor?: Visitor) => Promise<Page>;

interface Fixtures {
  serverFlags: string[];
  /** What a fixture adds to the server's flags and environment. */
  serverExtras: { flags: string[]; env: Record<string, string> };
  server: Server;
  open: Open;
}

export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],
  serverExtras: { flags: [], env: {} },

  server: async ({ serverFlags, serverExtras }, use) => {
    const server = new Server([...serverFlags, ...serverExtras.flags], serverExtras.env);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.remove();
    }
    expect(server.log).not.toContain("panicked");
  },

  open: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (device, { insecure, locale = "en-US", ...options } = {}) => {
      const baseURL = insecure ? server.insecureUrl : server.url;
      const context = await browser.newContext({ ...devices[device], baseURL, locale, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? `${fault.error()}`));
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
          throw new Error(
            `The content security policy (${violatedDirective}) blocked ${blockedURI}`,
          );
        });
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults, "page errors and policy violations").toEqual([]);
  },
});

/** Colours are judged, and pictures taken, once everything that will stop moving has stopped. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(() => {
    const finite = document
      .getAnimations()
      .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
    for (const animation of finite) animation.finish();
  });
}

/** axe-core finds nothing, and the page does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await settle(page);
  // Both options only save time. The usual mode opens a blank page for each run, to reach into
  // frames, and the app has none. And axe would describe every element that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Saves NAME.png in the folder named by PARLOR_SHOTS, if there is one. */
export async function shot(page: Page, name: string): Promise<void> {
  const folder = process.env.PARLOR_SHOTS;
  if (!folder) return;
  await settle(page);
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/** Waits until the spot that was last tapped takes taps again. Locators wait for that by themselves. */
export async function tapGuardGone(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector(".tap-guard"));
}

/** Two taps or clicks on the middle of a control, the second on whatever is there by then. */
export async function doubleTap(control: Locator, gapMs = 150): Promise<void> {
  const page = control.page();
  // Not a trial click, which the page would see and guard against.
  await expect(control).toBeEnabled();
  await control.scrollIntoViewIfNeeded();
  await tapGuardGone(page);
  const box = await control.boundingBox();
  if (!box) throw new Error("The control is not on the screen.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  // The guard's own timer is held, so that a busy machine cannot stretch the gap past it.
  await page.evaluate(() => {
    const real = window.setTimeout;
    const held = [];
    window.setTimeout = (run, ms, ...rest) =>
      ms === 400 ? -held.push(run) : real(run, ms, ...rest);
    window.releaseTimers = () => {
      window.setTimeout = real;
      for (const run of held) run();
    };
  });
  const tap = () => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await tap();
  await page.waitForTimeout(gapMs);
  await tap();
  await page.evaluate(() => window.releaseTimers?.());
}

/** Tells the page that it is out of sight, or in sight again. Headless tabs are always in sight. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Leaves the page and clears its site's storage, as Safari does after a week. Cookies stay. */
export async function clearStorage(page: Page): Promise<void> {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  const storageTypes = "local_storage,indexeddb,service_workers";
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes });
  await session.detach();
}

/** The bar that a page shows while it has no connection. */
export function offlineBar(page: Page) {
  return page.getByText("Offline. Reconnecting…");
}
