import { chromium } from "@playwright/test";
import { start } from "./bingo/host";
import { button, call, join, latestBall } from "./bingo/players";
import { test as base, doubleTap, expect, expectAccessible, type Page, shot } from "./harness";
import { chromiumOptions } from "./harness/chromium";
import { Desktop } from "./harness/desktop";
import { expectLaidOut } from "./harness/layout";

const test = base.extend<{ desktop: Desktop }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  desktop: async ({}, use) => {
    const desktop = new Desktop();
    await use(desktop);
    await desktop.remove();
  },
});

test.skip(process.platform !== "linux", "starts the server as a Linux file manager does");

const SHARE = "Let friends elsewhere in";
const panelOf = (page: Page) => page.getByRole("region", { name: "Your server" });

test("with no command, a host runs a bingo night and lets a distant friend in", async ({
  open,
  desktop,
}) => {
  const { link, exit } = await desktop.doubleClick();
  const host = await open("desktop");
  const invitation = host.getByLabel("Invitation link");
  const tunnelAddress = () => `https://run-${desktop.tunnel.pid}.trycloudflare.com`;

  await test.step("the page opens with its panel, and a room is made", async () => {
    await host.goto(link);
    await expect(panelOf(host)).toContainText("Only this computer can reach it");
    expect(host.url()).not.toContain("#");
    await host.locator("a[href$='new/bingo']").click();
    await host.getByLabel("Your name").fill("Aki");
    await button(host, "Open the room").click();
  });

  await test.step("the invitation says how to get cloudflared, and then uses it", async () => {
    await button(host, SHARE).click();
    await expect(host.getByText(desktop.folder)).toBeVisible();
    await expectAccessible(host);
    await shot(host, "owner-invitation");
    desktop.download(
      await host.getByRole("link", { name: "Download cloudflared" }).getAttribute("href"),
    );
    await button(host, SHARE).click();
    await expect(invitation).toHaveValue(/trycloudflare/);
  });

  await test.step("a tunnel that dies is replaced, and so is the invitation", async () => {
    const first = desktop.tunnel.pid;
    process.kill(first, "SIGKILL");
    await expect(invitation).toHaveValue(new RegExp(`run-(?!${first}\\.)`));
    expect(await invitation.inputValue()).toContain(`${tunnelAddress()}/r/`);
  });

  const elsewhere = await chromium.launch(chromiumOptions(`* 127.0.0.1:${desktop.tunnel.port}`));
  try {
    const friend = await elsewhere.newPage({ ignoreHTTPSErrors: true, locale: "en-US" });
    await test.step("the friend plays, and has no panel", async () => {
      await friend.goto(tunnelAddress());
      await expect(friend.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
      expect(await friend.evaluate(async () => (await fetch("owner/status")).status)).toBe(403);
      await expect(panelOf(friend)).toHaveCount(0);
      await join(friend, await invitation.inputValue(), "Bea");
      await start(host);
      await call(host);
      await expect(latestBall(friend)).toBeVisible();
    });

    await test.step("a second double-click opens the same server, where the tunnel is closed", async () => {
      const second = await desktop.doubleClick();
      expect(await second.exit).toBe(0);
      await host.goto(second.link);
      await expect(panelOf(host)).toContainText(tunnelAddress());
      await expect(
        panelOf(host).getByRole("img", { name: "QR code" }).locator("path"),
      ).toBeVisible();
      await expectAccessible(host);
      await shot(host, "owner-panel");
      await doubleTap(button(host, "Stop letting friends elsewhere in"));
      await expect(friend.getByText("Offline. Reconnecting…")).toBeVisible();
      await expect(panelOf(host)).toContainText("Only this computer can reach it");
    });
  } finally {
    await elsewhere.close();
  }

  await test.step("Stop ends it, and next week the same tab has the room and its key", async () => {
    await button(host, "Stop Parlor").click();
    await button(host, "Stop").click();
    expect(await exit).toBe(0);
    await expect(panelOf(host)).toContainText("Parlor is not running");

    const newTab = await host.context().newPage();
    await newTab.goto((await desktop.doubleClick()).link);
    await expect(panelOf(newTab)).toBeVisible();
    await newTab.close();
    await expect(panelOf(host)).toContainText("Latest backup");
    await button(host, "Rooms and keys").click();
    await button(host, "Show keys").click();
    await expect(host.getByRole("dialog").getByRole("term")).toContainText("Aki");
    await expectAccessible(host);
    await shot(host, "owner-rooms");
    const key = await host.getByRole("definition").innerText();
    const room = await host.getByRole("dialog").getByRole("link").getAttribute("href");
    const phone = await open("phone");
    await phone.goto(`${room}#host=${key}`);
    await expect(button(phone, /Call/).first()).toBeVisible();
  });
});

test("the panel fits a small screen in each language, and its link works once", async ({
  open,
  desktop,
}) => {
  const { link } = await desktop.doubleClick();
  const page = await open("narrow");
  const json = { public: null, lan: ["http://192.168.100.200:7420/"] };
  await page.route("**/addresses", (route) => route.fulfill({ json }));
  await page.goto(link);
  await expect(panelOf(page)).toContainText("Anyone on this network");
  await button(page, SHARE).tap();
  await expect(page.getByText("This needs cloudflared")).toBeVisible();
  for (const [language, text] of Object.entries({
    en: "Download",
    ja: "をダウンロード",
    zh: "下载 ",
  })) {
    await page.evaluate((it) => localStorage.setItem("parlor.language", it), language);
    await page.reload();
    await expect(page.getByRole("link", { name: text })).toBeVisible();
    // A tile's link is stretched over the whole tile.
    await expectLaidOut(page, `owner-${language}`, { dense: ".game-tile a" });
    await shot(page, `owner-${language}`);
  }

  const other = await open("desktop");
  await other.goto(link);
  await expect(other.getByText("works only once")).toBeVisible();
  await expect(panelOf(other)).toHaveCount(0);
});
