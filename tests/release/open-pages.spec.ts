// scripts/check-upgrade copies this among the first release's browser tests, whose helpers know its pages.
// PARLOR_SERVER is then a symbolic link to the old server.

import { readlinkSync, rmSync, symlinkSync } from "node:fs";
import { callByKey, openWith, start } from "./bingo-host";
import { button, callList, cardsOf, cell, cellNames, join } from "./bingo-players";
import { create, heading, markDead, pass, playOut, sit } from "./go/players";
import { test as base, expect, offlineBar } from "./harness";
import { moves, startNimWith, stone } from "./harness/nim";

const link = process.env.PARLOR_SERVER;
const oldServer = readlinkSync(link);

function pointAt(program) {
  rmSync(link);
  symlinkSync(program, link);
}

const test = base.extend({
  /** Replaces the server under open pages. At the end, none of them may have been loaded again. */
  upgrade: async ({ server, open: _closesAfterThis }, use) => {
    const upgraded = [];
    await use(async (...pages) => {
      const app = async () => (await fetch(server.url)).text();
      const oldApp = await app();
      await server.kill();
      for (const page of pages) {
        await page.evaluate(() => Object.assign(window, { isOld: true }));
        await expect(offlineBar(page)).toBeVisible();
      }
      pointAt(process.env.PARLOR_NEW_SERVER);
      await server.start().finally(() => pointAt(oldServer));
      expect(await app()).not.toBe(oldApp);
      for (const page of pages) await expect(offlineBar(page)).toBeHidden();
      upgraded.push(...pages);
    });
    for (const page of upgraded) expect(await page.evaluate(() => window.isOld)).toBe(true);
  },
});

test("a round of bingo is called to its end and won", async ({ open, upgrade }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  await join(guest, await openWith(host, { variant: "30" }), "Bo");
  await start(host);
  await callByKey(host);
  const card = await cellNames(cardsOf(guest));

  await upgrade(host, guest);
  expect(await cellNames(cardsOf(guest))).toEqual(card);
  while ((await callList(host).count()) < 30) await callByKey(host);
  await cell(cardsOf(guest), card[0]).tap();
  await expect.poll(() => cellNames(cardsOf(guest), true)).toEqual([card[0]]);
  await button(guest, /^Bingo/).tap();
  await expect(heading(guest, "You win!")).toBeVisible();
  await expect(button(host, /^Next round/)).toBeVisible();
});

test("a game of Go is played out and counted", async ({ open, upgrade }) => {
  const [black, white] = [await open("desktop"), await open("phone")];
  await sit(white, await create(black, 9));
  await playOut(black, white, "C3 G7");

  await upgrade(black, white);
  await playOut(black, white, "C7 G3");
  await pass(black);
  await pass(white);
  await markDead(black, ["G3", "G7"]);
  for (const page of [black, white]) await button(page, "Accept score").click();
  for (const page of [black, white]) await expect(heading(page, /wins|won/)).toBeVisible();
});

test("a game of Nim goes on", async ({ open, upgrade }) => {
  const page = await open("desktop");
  await startNimWith(page, { heaps: [2, 3] });
  await stone(page, 1, "B").click();
  await expect(moves(page)).toHaveCount(2);

  await upgrade(page);
  await page
    .getByRole("group")
    .getByRole("button", { name: /^Take 1 stone/ })
    .first()
    .click();
  await expect.poll(() => moves(page).count()).toBeGreaterThan(2);
});

test("a page that needs code which is gone offers to reload, and goes on", async ({
  open,
  upgrade,
}) => {
  const page = await open("desktop");
  await page.goto("/");
  await upgrade();
  await page.getByRole("link", { name: /bingo/i }).first().click();
  await button(page, "Reload").click();
  await page.getByLabel("Your name").fill("Aki");
  await button(page, "Open the room").click();
  await expect(page.getByLabel("Invitation link")).toBeVisible();
});
