import { expect, type Page, test } from "../harness";
import { enter, openWith, start } from "./host";
import { button, cardsOf, cell, cellNames, join } from "./players";
import { atSizes, LONG_LABEL, PROJECTORS, UPRIGHT, WORDS } from "./sizes";

test.use({ serverFlags: ["--no-rate-limits"] });

async function expectSquarishCells(screen: Page): Promise<void> {
  const box = await screen.locator(".bingo-board span").first().boundingBox();
  const shape = (box?.width ?? 0) / (box?.height ?? 1);
  expect(shape).toBeGreaterThan(0.5);
  expect(shape).toBeLessThan(2);
}

test("the big screen shows ten prizes, the board and a win, either way up", async ({ open }) => {
  const [host, guest, screen] = [await open("desktop"), await open("phone"), await open("desktop")];
  const prizes = Array.from({ length: 10 }, (_, nth) => ({
    pattern: nth === 0 ? "line" : "blackout",
    label: nth % 3 === 0 ? LONG_LABEL : `Hamper ${nth + 1}`,
  }));
  const path = await openWith(host, { cage: true, prizes });
  await join(guest, path, "Bo");
  await screen.goto(`${path}/screen`);
  await expect(screen.locator(".bingo-prizes li")).toHaveCount(10);
  await atSizes(screen, "screen-prizes", PROJECTORS);

  await start(host);
  const row = (await cellNames(cardsOf(guest))).slice(0, 5);
  await enter(
    host,
    row.map((name) => name.slice(2)),
  );
  await expect(screen.locator(".bingo-board [data-called]")).toHaveCount(5);
  await atSizes(screen, "screen-board", PROJECTORS, () => expectSquarishCells(screen));

  for (const name of row) await cell(cardsOf(guest), name).press("Enter");
  await button(guest, "Bingo!").tap();
  const card = screen.locator(".bingo-card");
  await card.waitFor();
  await atSizes(screen, "screen-win", PROJECTORS, () => expect(card).toBeInViewport({ ratio: 1 }));
});

test("90 balls are no slivers on an upright screen", async ({ open }) => {
  const host = await open("desktop");
  const path = await openWith(host, { variant: "90" });
  await start(host);
  await host.goto(`${path}/screen`);
  await host.locator(".bingo-board").waitFor();
  await atSizes(host, "screen-90", [UPRIGHT], () => expectSquarishCells(host));
});

const MANY_WORDS = Array.from({ length: 100 }, (_, nth) => `Word ${nth}`);

for (const words of [WORDS, [...WORDS, ...MANY_WORDS]]) {
  test(`a list of ${words.length} words fills the big screen from the start`, async ({ open }) => {
    const host = await open("desktop");
    const path = await openWith(host, { variant: "words", words, cage: true });
    await start(host);
    await enter(host, ["Synergy", "Internationalisation"]);
    await host.goto(`${path}/screen`);
    await expect(host.locator(".bingo-tiles [data-called]")).toHaveCount(2);
    await atSizes(host, `screen-words-${words.length}`, PROJECTORS, async () => {
      const tile = await host.locator(".bingo-tiles > *").last().boundingBox();
      const board = await host.locator(".bingo-screen-calls").boundingBox();
      if (!tile || !board) throw new Error("The board is not on the screen.");
      expect(board.y + board.height - tile.y - tile.height).toBeLessThan(10);
    });
  });
}
