import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "../harness";
import type { Engine, Tab } from "./engine";
import { launchFirefox } from "./firefox";
import { Visitor } from "./visitor";
import { launchWebKit } from "./webkit";

const launchers = { firefox: launchFirefox, webkit: launchWebKit };

const sizes = {
  phone: { width: 390, height: 720 },
  desktop: { width: 1280, height: 800 },
};

type Visit = (device: keyof typeof sizes, path: string) => Promise<Visitor>;

/** The project's name in playwright.config.ts chooses the browser. */
export const test = base.extend<{ visit: Visit }, { engine: Engine }>({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      // A proxy that hangs up, so that telemetry and updates never leave the machine.
      const proxy = createServer((socket) => socket.destroy());
      await once(proxy.listen(0, "127.0.0.1"), "listening");
      const home = mkdtempSync(join(tmpdir(), "parlor-browser-home-"));
      try {
        const engine = await launchers[project.name as keyof typeof launchers]({
          proxyPort: (proxy.address() as AddressInfo).port,
          env: { PATH: process.env.PATH ?? "", HOME: home, LANG: "C.UTF-8", LANGUAGE: "en_US" },
        });
        await use(engine);
        await engine.close();
      } finally {
        proxy.close();
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
    { scope: "worker" },
  ],

  visit: async ({ engine, server }, use, { project }) => {
    const tabs: Tab[] = [];
    const visitors: Visitor[] = [];
    await use(async (device, path) => {
      const tab = await engine.open(sizes[device]);
      tabs.push(tab);
      const visitor = new Visitor(tab, server.url, project.name);
      visitors.push(visitor);
      await visitor.goto(path);
      return visitor;
    });
    try {
      for (const visitor of visitors) expect(await visitor.faults(), "page errors").toEqual([]);
    } finally {
      for (const tab of tabs) await tab.close();
    }
  },
});
