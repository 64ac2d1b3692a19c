import { button, confirmed, create, heading, offer, sit } from "./go/players";
import { expect, expectAccessible, type Page, shot, test } from "./harness";
import { myGames, tokenOf } from "./harness/player";

/** Plays a game of two stones over a socket of its own, as the page's player. */
function playNim(page: Page, how: "win" | "hinted win" | "loss" | "leave") {
  return page.evaluate(async (how) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    await new Promise((opened) => socket.addEventListener("open", opened));
    const send = (request: object) =>
      new Promise<{ token: string }>((resolve, reject) => {
        socket.onmessage = ({ data }) => {
          const reply = JSON.parse(data);
          if (reply.type === "error") reject(new Error(data));
          else if (["welcome", "joined", "ok"].includes(reply.type)) resolve(reply);
        };
        socket.send(JSON.stringify(request));
      });
    const id = () => crypto.randomUUID();
    const act = (action: object) => send({ type: "act", id: id(), action });
    const token = localStorage.getItem("parlor.token") ?? undefined;
    localStorage.setItem("parlor.token", (await send({ type: "hello", protocol: 1, token })).token);
    const game = {
      kind: "nim",
      heaps: [2],
      last_stone: "wins",
      first: "player",
      level: "perfect",
      hints: true,
    };
    await send({ type: "create", id: id(), name: "Aki", game });
    if (how === "hinted win") await act({ kind: "hint" });
    if (how !== "leave")
      await act({ kind: "take", heap: 0, count: how === "loss" ? 1 : 2, number: 1 });
    socket.close();
  }, how);
}

async function privateLink(page: Page): Promise<string> {
  await page.goto("/me");
  await expect(button(page, "Show my private link")).toBeVisible();
  expect(await page.content()).not.toContain(await tokenOf(page));
  await expect(page.getByRole("textbox", { name: "Private link" })).toHaveCount(0);
  await button(page, "Show my private link").click();
  return page.getByRole("textbox", { name: "Private link" }).inputValue();
}

test("a first visit opens no socket and is given no identity", async ({ open }) => {
  const page = await open("narrow");
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto("/");
  await page.getByRole("link", { name: "My page" }).tap();
  await expect(page.getByText("Your wins, losses and streaks")).toBeVisible();
  await expectAccessible(page);
  await shot(page, "me-empty");
  expect([sockets, await tokenOf(page)]).toEqual([[], null]);
});

test("my games keep fresh, and the record counts them, in each language", async ({
  open,
  server,
}) => {
  const [aki, bo] = [await open("desktop"), await open("phone")];
  await sit(bo, await create(aki, 9), "<b>Bo</b>");
  await offer(aki, "E5");
  await expect(heading(bo, "Your move")).toBeVisible();
  for (const how of ["loss", "win", "win", "hinted win"] as const) await playNim(aki, how);
  await aki.getByRole("link", { name: "Parlor" }).click();
  const rows = myGames(aki).getByRole("listitem");
  await expect(rows).toHaveText([/Their move/, /Won/, /Won/, /Won/]);
  await button(aki, "Show all 5").click();
  await expect(rows.last()).toHaveText(/Lost/);
  await offer(bo, "C3");
  await expect(rows.first()).toHaveText(/<b>Bo<\/b>.*Your move/);
  await expect(aki).toHaveTitle("(1) Your move · Parlor");
  await expectAccessible(aki);
  await shot(aki, "my-games");
  await rows.first().getByRole("link").click();
  await confirmed(aki, "Resign");
  await expect(button(bo, "Resign")).toBeHidden();

  await aki.getByRole("link", { name: "My page" }).click();
  const figures = (name: string) =>
    aki.getByRole("region", { name, exact: true }).getByRole("definition");
  await expect(figures("Go")).toHaveText(["0", "1", "0"]);
  await expect(figures("Nim")).toHaveText(["3", "1", "2", "2"]);
  const recent = aki.getByRole("region", { name: "Recent games" }).getByRole("listitem");
  await expect(recent.filter({ hasText: "with hints" })).toHaveCount(1);
  await expectAccessible(aki);
  await shot(aki, "me");

  await playNim(aki, "leave");
  await aki.setViewportSize({ width: 320, height: 568 });
  for (const [language, recentGames, turn] of [
    ["ja", "最近のゲーム", "あなたの番"],
    ["zh", "最近的游戏", "轮到你了"],
    ["en", "Recent games", "Your move"],
  ] as const) {
    await aki.getByRole("combobox").selectOption(language);
    await expect(heading(aki, recentGames)).toBeVisible();
    await expectAccessible(aki);
    await shot(aki, `me-${language}`);
    await aki.getByRole("link", { name: "Parlor" }).click();
    await expect(aki.getByRole("listitem").first()).toContainText(turn);
    await expectAccessible(aki);
    await shot(aki, `my-games-${language}`);
    await aki.goBack();
  }
  await aki.goForward();
  await server.kill();
  await expect(myGames(aki)).toContainText("may be out of date");
});

test("a private link carries the player, and its token goes only to the cookie's route", async ({
  open,
  server,
}) => {
  const [first, fresh, busy] = [await open("desktop"), await open("phone"), await open("phone")];
  const sent: string[] = [];
  const cookieRoute = `${server.url}/identity/cookie`;
  const toCookieRoute = new Set<string>();
  const headersSent: { requestId: string; headers: object }[] = [];
  for (const page of [first, fresh, busy]) {
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    // Here `url` is what goes on the wire: a fragment is reported apart.
    network.on("Network.requestWillBeSent", ({ request, requestId }) => {
      if (request.url === cookieRoute) toCookieRoute.add(requestId);
      else sent.push(request.url, request.postData ?? "");
    });
    network.on("Network.requestWillBeSentExtraInfo", (request) => headersSent.push(request));
    network.on("Network.webSocketCreated", ({ url }) => sent.push(url));
    await page.goto("/me");
  }
  await playNim(first, "win");
  await playNim(busy, "loss");
  await first.getByLabel("Your name").fill("あき & Co");
  const link = await privateLink(first);
  const token = (await tokenOf(first)) ?? "";
  expect(new URL(link).hash).toContain(token);
  await expectAccessible(first);
  await shot(first, "private-link");

  await fresh.goto("about:blank");
  await fresh.goto(link);
  await expect(myGames(fresh).getByRole("listitem")).toHaveText([/Won/]);
  await fresh.getByRole("link", { name: "My page" }).tap();
  await expect(fresh.getByLabel("Your name")).toHaveValue("あき & Co");

  const own = await tokenOf(busy);
  await busy.goto(link.replace(token, token.slice(0, -4)));
  await expect(heading(busy, "This private link does not work")).toBeVisible();
  await busy.goto(link);
  await expect(heading(busy, "This device already has games")).toBeVisible();
  expect(busy.url()).toBe(`${server.url}/me`);
  await expectAccessible(busy);
  await shot(busy, "replace");
  await button(busy, "Keep my games").tap();
  expect(await tokenOf(busy)).toBe(own);
  await busy.goto(link);
  await button(busy, "Switch player").tap();
  await expect(myGames(busy).getByRole("listitem")).toHaveText([/Won/]);

  await server.kill();
  for (const { requestId, headers } of headersSent) {
    const cookie = toCookieRoute.has(requestId) ? { Cookie: undefined } : {};
    sent.push(JSON.stringify({ ...headers, ...cookie }));
  }
  expect(sent).toEqual(
    expect.arrayContaining([`${server.url}/me`, expect.stringMatching(/\/ws$/)]),
  );
  expect(sent.join("\n")).not.toContain(token);
  expect(server.log).not.toContain(token);
});
