import { PNG } from "pngjs";
import { expect, test } from "../harness";
import { subPathProxy } from "../harness/proxy";

test("Chromium finds the app installable, under a proxy's sub-path too", async ({
  playwright,
  launchOptions,
  server,
}) => {
  const proxy = await subPathProxy(server.url, "/games/parlor");
  // The usual contexts are private windows, from which nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext("", launchOptions);
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    for (const root of [server.url, proxy.url]) {
      await page.goto(`${root}/new/go`);
      expect(await session.send("Page.getInstallabilityErrors")).toEqual({
        installabilityErrors: [],
      });
      const { errors, manifest } = await session.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: `${root}/`, scope: `${root}/` });

      const apple = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
      const widths = [];
      for (const url of [...(manifest.icons ?? []).map(({ url }) => url), apple]) {
        widths.push(PNG.sync.read(await (await page.request.get(url)).body()).width);
      }
      expect(widths).toEqual([192, 512, 512, 180]);
    }
  } finally {
    await context.close();
    proxy.close();
  }
});
