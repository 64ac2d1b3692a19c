import type { Route } from "@playwright/test";
import { button, create, heading, sit } from "./go/players";
import { clearStorage, expect, type Page, shot, test } from "./harness";
import { myGames, tokenOf } from "./harness/player";
import { Server } from "./harness/server";

async function cookieOf(page: Page): Promise<{ token: string; name: string } | undefined> {
  const [cookie] = await page.context().cookies();
  return cookie && JSON.parse(decodeURIComponent(cookie.value));
}

/** Aki opens a game, and the cookie has caught up. */
async function createAndSave(page: Page) {
  const path = await create(page, 9);
  const identity = { token: await tokenOf(page), name: "Aki" };
  await expect.poll(() => cookieOf(page)).toEqual(identity);
  return { path, identity };
}

test("a browser whose storage was cleared is the same player, in the same seat", async ({
  open,
}) => {
  const aki = await open("phone");
  const { path, identity } = await createAndSave(aki);
  await sit(await open("desktop"), path);

  await clearStorage(aki);
  const restoring = aki.waitForRequest((request) => request.method() === "POST");
  await aki.goto(path);
  await restoring;
  await expect(heading(aki, "Your move")).toBeVisible();
  expect(await tokenOf(aki)).toBe(identity.token);

  await clearStorage(aki);
  await aki.goto("/");
  await expect(myGames(aki).getByRole("listitem")).toHaveText([/Your move/]);
  await aki.getByRole("link", { name: "My page" }).tap();
  await expect(aki.getByLabel("Your name")).toHaveValue("Aki");
  await aki.getByLabel("Your name").fill("Akira");
  await expect.poll(() => cookieOf(aki)).toEqual({ ...identity, name: "Akira" });

  // Cleared under a page that stays open, and then opens a new socket.
  await aki.evaluate(() => localStorage.clear());
  await aki.getByRole("link", { name: "Parlor" }).tap();
  await aki.getByLabel("Room code").fill(path.slice("/r/".length));
  await button(aki, "Join").tap();
  await expect(heading(aki, "Your move")).toBeVisible();
});

test("the cookie is renewed daily, and follows a private link and a bad token", async ({
  open,
}) => {
  const aki = await open("desktop");
  const { path, identity } = await createAndSave(aki);
  let writes = 0;
  aki.on("request", (request) => {
    if (request.method() === "PUT") writes++;
  });
  const visit = async () => {
    await aki.goto(path);
    await aki.getByLabel("Invitation link").waitFor();
  };
  await expect.poll(() => aki.evaluate(() => localStorage["parlor.cookie"])).toContain("Aki");
  await visit();
  expect(writes).toBe(0);
  await aki.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await visit();
  await expect.poll(() => writes).toBe(1);

  await aki.evaluate(() => localStorage.setItem("parlor.token", "undefined"));
  await aki.goto("/");
  await expect.poll(async () => (await cookieOf(aki))?.token).not.toBe(identity.token);
  expect((await cookieOf(aki))?.token).toBe(await tokenOf(aki));

  await aki.goto(`/me#token=${identity.token}&name=Aki`);
  await expect.poll(() => cookieOf(aki)).toEqual(identity);
});

test("a cookie that is read late is never lost to a new token", async ({ open }) => {
  const aki = await open("phone");
  const { path, identity } = await createAndSave(aki);
  const reading = (url: URL) => url.pathname === "/identity/cookie";

  await clearStorage(aki);
  const held: Route[] = [];
  await aki.route(reading, (route) => held.push(route), { times: 1 });
  await aki.goto(path);
  await expect(button(aki, "Take the seat")).toBeVisible();
  expect(await cookieOf(aki)).toEqual(identity);
  await held[0]?.continue();
  await expect(aki.getByLabel("Invitation link")).toBeVisible();
  expect(await tokenOf(aki)).toBe(identity.token);

  // This time the new token has a game of its own before the cookie can be read.
  await clearStorage(aki);
  await aki.route(reading, (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await create(aki, 13);
  await aki.unroute(reading);
  await aki.goto("/");
  await expect(aki.getByText("before its storage was cleared")).toBeVisible();
  await shot(aki, "earlier-player");
  expect(await cookieOf(aki)).toEqual(identity);
  await button(aki, "Keep my games").tap();
  await expect.poll(async () => (await cookieOf(aki))?.token).toBe(await tokenOf(aki));
});

test.describe(() => {
  test.use({ serverFlags: ["--allow-origin", "*"] });

  test("another origin gets nothing from the cookie", async ({ open, server }) => {
    const aki = await open("desktop");
    const { identity } = await createAndSave(aki);
    const second = new Server([]);
    try {
      await second.start();
      const answer = aki.waitForResponse(`${second.url}/identity/cookie`);
      await aki.goto(second.url);
      expect(await (await answer).json()).toBeNull();
      await expect(heading(aki, "Pull up a chair.")).toBeVisible();
      expect(await tokenOf(aki)).toBeNull();

      // This page has no content security policy, and SameSite ignores ports: the cookie is sent.
      await aki.goto(`${second.url}/healthz`);
      const url = `${server.url}/identity/cookie`;
      const refusal = aki.waitForResponse(url);
      await aki.evaluate(
        (url) => fetch(url, { method: "POST", credentials: "include", mode: "no-cors" }),
        url,
      );
      expect((await refusal).status()).toBe(403);
      expect(await cookieOf(aki)).toEqual(identity);
    } finally {
      await second.remove();
    }
  });
});
