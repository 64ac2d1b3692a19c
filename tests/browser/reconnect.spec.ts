import type { WebSocketRoute } from "@playwright/test";
import { backoffMs } from "../../web/app/net/socket";
import { openWith } from "./bingo/host";
import { button, cardsOf } from "./bingo/players";
import { create, seat, sit } from "./go/players";
import { expect, offlineBar, type Page, test } from "./harness";
import { moves, startNim, startNimWith, stone, yourTurn } from "./nim/players";

/** Fires the events that a page gets when a phone wakes. */
function wake(page: Page): Promise<void> {
  return page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    for (const name of ["focus", "pageshow", "online"]) dispatchEvent(new Event(name));
  });
}

test("a slow welcome during a reconnect ends in one socket", async ({ open }) => {
  const page = await open("desktop");
  await page.clock.install();
  const living = new Set<WebSocketRoute>();
  const held: (() => void)[] = [];
  let slow = false;
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    living.add(socket);
    socket.onClose(() => {
      living.delete(socket);
      void server.close();
    });
    server.onMessage((text) => {
      if (slow && JSON.parse(String(text)).type === "welcome") held.push(() => socket.send(text));
      else socket.send(text);
    });
  });
  await startNimWith(page, { heaps: [3, 5, 7] });
  slow = true;
  for (const socket of [...living]) {
    living.delete(socket);
    await socket.close();
  }
  await expect.poll(() => held.length).toBe(1);
  await wake(page);
  // The page gives up on the first welcome, and then both arrive.
  await page.clock.fastForward(10_000);
  await expect.poll(() => held.length).toBe(2);
  await wake(page);
  slow = false;
  for (const welcome of held) welcome();

  await expect(offlineBar(page)).toBeHidden();
  await stone(page, 1, "C").click();
  await expect(moves(page)).toHaveCount(2);
  expect([living.size, held.length]).toEqual([1, 2]);
});

test("retries are spread out, and slow down to a limit", () => {
  for (const [failures, longest] of [
    [0, 250],
    [2, 1000],
    [50, 5000],
  ] as const) {
    const waits = Array.from({ length: 500 }, () => backoffMs(failures) / longest);
    const tenths = new Set(waits.map((wait) => Math.floor(wait * 10)));
    expect([...tenths].sort()).toEqual([5, 6, 7, 8, 9]);
  }
});

test("a removed player's tab stays out when it is looked at again", async ({ open }) => {
  const [host, bo] = [await open("desktop"), await open("phone")];
  await bo.clock.install();
  // Counted in the page, since a socket's effects would come too late for the checks below.
  await bo.addInitScript(() => {
    window.socketsOpened = 0;
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        window.socketsOpened++;
      }
    };
  });
  const socketsOpened = () => bo.evaluate(() => window.socketsOpened);
  await bo.goto(await openWith(host, {}));
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Get my card").tap();
  await expect(cardsOf(bo)).toBeVisible();
  const listed = host.getByRole("region", { name: "Guests" }).getByText("Bo", { exact: true });
  await listed.click();
  await button(host, "Remove from the room").click();
  await button(host, "Remove").click();
  const removed = bo.getByRole("heading", { name: "You were removed from this room" });
  await expect(removed).toBeVisible();

  const before = await socketsOpened();
  expect(before).toBeGreaterThan(0);
  await wake(bo);
  // Past every retry that waking could have begun.
  await bo.clock.runFor(30_000);
  expect(await socketsOpened()).toBe(before);
  await expect(removed).toBeVisible();
  await expect(cardsOf(bo)).toBeHidden();
  await expect(listed).toBeHidden();
});

test("a player id kept in place of the token starts afresh", async ({ open }) => {
  const page = await open("desktop");
  const players: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "welcome") players.push(message.player);
    }),
  );
  await startNim(page);
  await page.evaluate((id) => localStorage.setItem("parlor.token", id), String(players[0]));
  await startNim(page);
  await expect(yourTurn(page)).toBeVisible();
  expect(new Set(players).size).toBe(2);
});

test("an opponent whose socket has gone is shown as away until they return", async ({ open }) => {
  const [black, white] = [await open("desktop"), await open("desktop")];
  const path = await create(black, 9);
  await sit(white, path);
  await white.goto("about:blank");
  await expect(seat(black, "white")).toContainText("away");
  await white.goto(path);
  await expect(seat(black, "white")).not.toContainText("away");
});
