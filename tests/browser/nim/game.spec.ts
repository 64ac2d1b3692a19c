import { expect, expectAccessible, offlineBar, type Page, shot, test } from "../harness";
import { heaps, moves, startNim, startNimWith, stone, yourTurn } from "./players";

const lifted = (page: Page) => page.locator(".nim-stone.lifted");

/** Searches the whole game, in which taking the last stone loses. */
function winningMove(sizes: number[], known = new Map<string, boolean>()): [number, number] | null {
  for (const [heap, size] of sizes.entries()) {
    for (let count = size; count > 0; count--) {
      const left = sizes.map((other, i) => (i === heap ? size - count : other));
      const key = left.join();
      if (!known.has(key)) known.set(key, left.some(Boolean) && !winningMove(left, known));
      if (known.get(key)) return [heap, count];
    }
  }
  return null;
}

test("a game is won on a phone over plain http, through a kill -9", async ({ open, server }) => {
  const page = await open("phone", { insecure: true });
  await startNimWith(page, { heaps: [5, 8, 14], level: "perfect" });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText("Whoever takes the last stone loses.").last()).toBeVisible();

  await stone(page, 3, "B").tap();
  await expect(lifted(page)).toHaveCount(3);
  expect(await heaps(page), "a first tap only previews").toEqual([5, 8, 14]);
  await shot(page, "nim-phone-preview");
  await expectAccessible(page);
  await stone(page, 1, "C").tap();
  await page.locator(".nim-actions").getByRole("button", { name: "Take 1 stone" }).tap();
  await expect(moves(page)).toHaveCount(2);
  const before = await heaps(page);

  await server.kill();
  await expect(offlineBar(page)).toBeVisible();
  for (let played = 2, down = true; (await heaps(page)).some(Boolean); played += 2) {
    const move = winningMove(await heaps(page));
    if (!move) throw new Error("The win has slipped away");
    const chosen = stone(page, move[1], "ABC"[move[0]]);
    await chosen.tap();
    await chosen.tap();
    if (down) {
      await expect(page.getByRole("heading", { name: "Taking…" })).toBeVisible();
      expect(await heaps(page)).toEqual(before);
      await shot(page, "nim-phone-offline");
      await server.start();
      await expect(offlineBar(page)).toBeHidden();
      down = false;
    }
    await expect(moves(page)).toHaveCount(played + 2);
  }

  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await shot(page, "nim-phone-won");
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Play again" }).tap();
  await expect(yourTurn(page)).toBeVisible();
  expect(await heaps(page)).toEqual([5, 8, 14]);
});

test("the computer's move is lit before it is taken, for a watcher too", async ({ open }) => {
  const page = await open("desktop");
  const room = await startNimWith(page, { heaps: [7, 11, 15], level: "perfect" });
  const watcher = await open("narrow", { colorScheme: "dark" });
  await watcher.goto(room);
  await expect(watcher.getByRole("heading", { name: /^.Aki. to play/ })).toBeVisible();
  await expect(stone(watcher, 1, "A")).toBeDisabled();

  await stone(page, 4, "C").hover();
  await expect(lifted(page)).toHaveCount(4);
  await shot(page, "nim-desktop-preview");
  await expectAccessible(page);

  // Each state that the table passes through, however briefly: its stage, stones, and those lit.
  const states = await page.locator(".nim-table").evaluateHandle((table) => {
    const seen = new Set<string>();
    const count = (which: string) => table.querySelectorAll(`.nim-stone${which}`).length;
    new MutationObserver(() => {
      seen.add(`${table.dataset.stage} ${count(":not(.gone)")} ${count(".lifted")}`);
    }).observe(table, { attributes: true, subtree: true });
    return seen;
  });
  await stone(page, 4, "C").click();
  // From 7, 11, 11 the only winning reply empties the first heap.
  await expect(page.getByText("The computer took 7 stones from heap A.").first()).toBeVisible();
  const passed = await states.evaluate((seen) => [...seen]);
  expect(passed.slice(-3)).toEqual(["thinking 29 0", "reaching 29 7", "player 22 0"]);
  await shot(page, "nim-desktop-reply");

  await expect.poll(() => heaps(watcher)).toEqual([0, 11, 11]);
  await shot(watcher, "nim-narrow-watcher");
  await expectAccessible(watcher);
});

test("one heap is played to its end by keyboard alone", async ({ open }) => {
  const page = await open("desktop", { colorScheme: "dark" });
  await startNimWith(page, { heaps: [9], max_take: 3 });
  await stone(page, 1).focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowLeft");
  await expect(stone(page, 3), "the limit stops the choice").toBeFocused();
  await expect(lifted(page)).toHaveCount(3);
  await page.keyboard.press("Enter");

  // Nine stones are lost for the mover: the computer leaves five, then one.
  for (const left of [5, 1]) {
    await expect(page.getByTestId("announcer")).toContainText(`The heap: ${left} stone`);
    await expect(stone(page, 1)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "The computer wins" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await shot(page, "nim-desktop-lost");
  await page.keyboard.press("Enter");
  await expect(stone(page, 1)).toBeFocused();
});

test("one heap states its limit, and can be given up and left", async ({ open }) => {
  const page = await open("phone");
  await startNim(page, { name: "", game: "One heap" });
  const [size = 0, ...others] = await heaps(page);
  expect(others).toEqual([]);
  await expect(page.getByText(/^Take 1 to [2-5] stones each turn\.$/)).toBeVisible();
  await stone(page, size).tap({ force: true });
  await expect(page.getByText(/You may take at most [2-5] stones/)).toBeVisible();
  await shot(page, "nim-phone-one-heap");

  await page.getByRole("button", { name: "Give up" }).tap();
  await expectAccessible(page);
  await shot(page, "nim-phone-give-up");
  await page.getByRole("button", { name: "Keep playing" }).tap();
  await expect(yourTurn(page)).toBeVisible();
  await page.getByRole("button", { name: "Give up" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
  await expect(page.getByRole("heading", { name: "The computer wins" })).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).tap();
  await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
});
