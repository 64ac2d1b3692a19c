import { launch } from "puppeteer-core";
import { findProgram } from "../harness/program";
import type { Engine, LaunchOptions } from "./engine";

/** Playwright supports only its own build of Firefox. Puppeteer drives an ordinary one. */
export async function launchFirefox({ proxyPort, env }: LaunchOptions): Promise<Engine> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("PARLOR_FIREFOX", ["firefox-esr", "firefox"]),
    env,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      // As on a phone, where a scroll bar takes no width.
      "ui.useOverlayScrollbars": 1,
    },
  });
  return {
    async open(viewport) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.setViewport(viewport);
      return {
        goto: async (url) => void (await page.goto(url)),
        evaluate: (expression) => page.evaluate(expression),
        async click(x, y) {
          // Keys go only to the window in front.
          await page.bringToFront();
          await page.mouse.click(x, y);
        },
        type: (text) => page.keyboard.type(text),
        screenshot: async () => Buffer.from(await page.screenshot()),
        close: () => context.close(),
      };
    },
    close: () => browser.close(),
  };
}
