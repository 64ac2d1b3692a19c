import { expect, offlineBar, shot, test } from "../harness";
import { toastsNow } from "../harness/controls";
import {
  atOneScreen,
  button,
  byoYomi,
  clock,
  create,
  expectClocksFit,
  heading,
  movesListed,
  playOut,
  point,
  sit,
  stone,
} from "./players";

test("a clock that runs down while the server sleeps is not out of time", async ({
  open,
  server,
}) => {
  const aki = await open("desktop");
  const bo = await open("narrow");
  await sit(bo, await create(aki, 9, "Japanese", () => byoYomi(aki, 0, 1, 8)));
  await playOut(aki, bo, "E5");

  server.freeze(true);
  await expect(clock(bo, "white")).toContainText("waiting for the server", { timeout: 20_000 });
  await expect(bo.getByText("out of time")).toHaveCount(0);
  await shot(bo, "go-server-asleep");
  await expectClocksFit(bo);
  server.freeze(false);

  await expect(clock(bo, "white")).toContainText(/0:0[1-8]/);
  await playOut(bo, aki, "C3");
  await expect(heading(aki, "Your move")).toBeVisible();
});

test("a damaged room says so", async ({ open, server }) => {
  const aki = await open("phone");
  const bo = await open("desktop");
  await sit(bo, await create(aki, 9));
  await playOut(aki, bo, "D4");

  await server.damage('"D4"', '"D5"');
  await server.start();
  await expect(aki.getByText("saved record is damaged")).toBeVisible();
  await shot(aki, "go-damaged");
});

test("a move made offline is said to be lost on a reload or on leaving", async ({ open }) => {
  const page = await open("phone");
  await atOneScreen(page, ["E5"]);
  const room = page.url();
  let isCut = false;
  const cuts: (() => Promise<void>)[] = [];
  await page.routeWebSocket("**/ws", (socket) => {
    if (isCut) return void socket.close();
    socket.connectToServer();
    cuts.push(() => socket.close());
  });
  const playOffline = async () => {
    await expect(movesListed(page)).toHaveCount(1);
    isCut = true;
    for (const cut of cuts.splice(0)) await cut();
    await expect(offlineBar(page)).toBeVisible();
    await point(page, "C3");
    await button(page, "Play C3").tap();
    await expect(stone(page, "C3", "sent")).toBeAttached();
  };
  const lost = /^Your last move or message was not made/;

  // A stone that was only aimed was never a move.
  await point(page, "C3");
  await page.reload();
  await expect(movesListed(page)).toHaveCount(1);
  expect(await toastsNow(page)).toEqual([]);

  await playOffline();
  await page.reload();
  await expect(page.locator(".toast")).toHaveText([lost]);
  isCut = false;
  await page.goto(room);

  await playOffline();
  await page.getByRole("banner").getByRole("link").first().tap();
  await expect(page.locator(".toast").first()).toBeVisible();
  expect(await toastsNow(page)).toEqual([expect.stringMatching(lost)]);
  isCut = false;
  await page.goto(room);
  await expect(movesListed(page)).toHaveText([/E5/]);
});
