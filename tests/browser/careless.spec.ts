// What every page gets from the app's shared parts: guarded taps, drafts, Back and pasted links.

import { section } from "./bingo/host";
import { openRoom } from "./bingo/players";
import { doubleTap, expect, type Page, shot, tapGuardGone, test } from "./harness";
import { button } from "./harness/controls";
import { tokenOf } from "./harness/player";
import { startNim } from "./nim/players";

const codeBox = (page: Page) => page.getByLabel("Room code");

for (const device of ["phone", "desktop"] as const) {
  test(`a second tap within 250 ms does nothing, and a later one acts: ${device}`, async ({
    open,
  }) => {
    const page = await open(device);
    await page.clock.install();
    await page.goto("/");
    const dark = button(page, "Dark theme");
    const box = await dark.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const tap = (dx = 0) =>
      device === "phone" ? page.touchscreen.tap(x + dx, y) : page.mouse.click(x + dx / 4, y);
    await page.clock.pauseAt(Date.now() + 3_600_000);

    await tap();
    await page.clock.runFor(250);
    await tap(12);
    await expect(dark).toHaveAttribute("aria-pressed", "true");
    await page.clock.runFor(250);
    await tap();
    await expect(dark).toHaveAttribute("aria-pressed", "false");
  });
}

test("a held Enter presses a button once", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/");
  await button(page, "Dark theme").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expect(button(page, "Dark theme")).toHaveAttribute("aria-pressed", "true");
});

test("Back closes a dialog, and then leaves the page in one step", async ({ open, server }) => {
  const room = server.url + (await openRoom(await open("desktop")));
  const page = await open("phone");
  await page.goto("/");
  await codeBox(page).fill(room);
  await button(page, "Join").tap();
  await page.getByLabel("Your name").fill("Bo");

  await doubleTap(button(page, "I am the host"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(room);

  await button(page, "I am the host").tap();
  await button(page, "Close").tap();
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Bo");
  await tapGuardGone(page);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
});

test("a wrong room code stays in the box, and a right one does not", async ({ open }) => {
  const room = await openRoom(await open("desktop"));
  const page = await open("phone");
  await page.goto("/");
  await codeBox(page).fill("kxq 7pm");
  await button(page, "Join").tap();
  await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
  await expect(codeBox(page)).toHaveValue("kxq 7pm");
  await page.goBack();
  await expect(codeBox(page)).toHaveValue("kxq 7pm");

  await codeBox(page).fill(room.slice(-6));
  await button(page, "Join").tap();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await page.goBack();
  await expect(codeBox(page)).toHaveValue("");
});

test("a private link pasted as a room code opens, and its token is never shown or sent", async ({
  open,
  server,
}) => {
  const first = await open("desktop");
  await startNim(first);
  const token = await tokenOf(first);
  const page = await open("phone");
  const requested = [];
  page.on("request", (request) => requested.push(request.url().toLowerCase()));
  await page.goto("/");

  // Cut short, it is no link, and no code either.
  await codeBox(page).fill(token);
  await button(page, "Join").tap();
  await expect(page.getByText("Type the room’s 6 characters.")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(token);

  await codeBox(page).fill(`http://another.example/me#token=${token}&name=Aki`);
  await expect.poll(() => tokenOf(page)).toBe(token);
  expect(page.url().startsWith(server.url) && !page.url().includes(token)).toBe(true);
  expect(await page.content()).not.toContain(token);
  expect(requested.join(" ")).not.toContain(token.toLowerCase());
});

test("a private link is not sent to the chat, and a draft outlasts a reload", async ({ open }) => {
  const page = await open("desktop");
  await openRoom(page);
  await section(page, "Chat");
  const message = page.getByLabel("Message", { exact: true });
  await message.fill("Join me: http://example.org/r/KXQ7PM#host=SECRET");
  await message.press("Enter");
  await expect(page.getByText("that link or key is private")).toBeVisible();
  await message.fill("Good evening");
  await page.reload();
  await message.press("Enter");
  await expect(page.getByRole("log")).toHaveText("host Aki Good evening");
});

test("My games and My page recover after being first opened offline", async ({ open, server }) => {
  for (const [link, heading] of [
    ["Parlor", "My games"],
    ["My page", "My page"],
  ]) {
    const page = await open("phone");
    await startNim(page);
    await server.kill();
    await page.getByRole("link", { name: link, exact: true }).tap();
    await expect(page.getByText("The connection may have dropped")).toBeVisible();
    await server.start();
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
});

test("a browser that is too old gets a sentence in its language", async ({ open }) => {
  for (const [locale, words] of [
    ["en-GB", "ask the host for a paper card"],
    ["ja-JP", "紙のカード"],
    ["zh-CN", "纸质卡片"],
  ]) {
    const page = await open("narrow", { locale });
    await page.addInitScript(() => delete window.structuredClone);
    await page.goto("/r/KXQ7PM", { waitUntil: "networkidle" });
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.locator("main")).toHaveCount(0);
    await shot(page, `too-old-${locale}`);
  }
});
