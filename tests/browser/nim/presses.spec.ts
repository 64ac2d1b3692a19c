// A press does only what the screen says that it will, and only once.

import { doubleTap, expect, type Page, tapGuardGone, test } from "../harness";
import { action, button, heaps, moves, stone, yourTurn } from "./players";

const youWin = (page: Page) => page.getByRole("heading", { name: "You win!" });

test("a double tap on the last Take leaves the result on the screen", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/nim?heaps=5&last_stone=wins");
  await doubleTap(stone(page, 4));
  await expect(action(page, "Take 4 stones")).toBeVisible();
  expect(await heaps(page), "a double tap on a stone only chooses").toEqual([5]);
  await doubleTap(button(page, "One stone fewer"));
  await expect(action(page, "Take 2 stones"), "a stepper counts each tap").toBeVisible();
  await stone(page, 5).tap();

  await tapGuardGone(page);
  await action(page, "Take 5 stones").evaluate(() => {
    addEventListener("click", ({ target }) => window.pressed.push(target.className));
    window.pressed = [];
  });
  await doubleTap(action(page, "Take 5 stones"), 250);
  await expect(youWin(page)).toBeVisible();
  expect(await page.evaluate(() => window.pressed)).toEqual(["button brass", "tap-guard"]);
  await expect(moves(page)).toHaveCount(1);
});

test("Enter, pressed twice, neither skips the result nor moves in the next game", async ({
  open,
}) => {
  const page = await open("desktop");
  await page.clock.install();
  await page.goto("/new/nim?heaps=3&last_stone=wins");
  await stone(page, 3).focus();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
  await page.keyboard.press("Enter");
  await expect(youWin(page)).toBeVisible();
  await expect(button(page, "Play again")).not.toBeFocused();
  await page.clock.runFor(600);
  await expect(button(page, "Play again")).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(yourTurn(page)).toBeVisible();
  await expect(stone(page, 1)).not.toBeFocused();
  await page.clock.runFor(600);
  await expect(stone(page, 1)).toBeFocused();
});

test("Give up is withdrawn when its game ends on another device", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/new/nim?heaps=3&last_stone=wins");
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toBeVisible();

  const other = await open("desktop", { storageState: await page.context().storageState() });
  await other.goto(page.url());
  await stone(other, 3).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(youWin(page)).toBeVisible();
  await button(other, "Play again").click();
  await expect(yourTurn(page)).toBeVisible();
});

test("after a hint, the coach judges the move that a press would make", async ({ open }) => {
  // Too tall to scroll. A hover that is retried scrolls, which moves the stones from under the mouse.
  const page = await open("desktop", { viewport: { width: 1280, height: 2000 } });
  const verdict = page.locator(".nim-verdict");
  const loses = "After this move, the computer can force a win.";
  await page.goto("/new/nim?heaps=7-11-14&level=perfect");
  await button(page, "Show why").click();
  await button(page, "Hint").click();
  await expect(verdict).toHaveText("This move wins.");

  await stone(page, 14, "C").hover();
  await expect(verdict).toHaveText(loses);
  await action(page, "Take 2 stones from heap A").hover();
  await expect(verdict, "the hint outlasts the mouse's passing").toHaveText("This move wins.");

  await stone(page, 14, "C").hover();
  await button(page, "One stone fewer").focus();
  await expect(verdict).toHaveText("This move wins.");
  await page.keyboard.press("Shift+Tab");
  await expect(stone(page, 1, "C")).toBeFocused();
  await expect(verdict, "the keyboard points too").toHaveText(loses);

  // The mouse has not moved from the losing move, and the hint is lit again.
  await button(page, "Hint").press("Enter");
  await expect(verdict).toHaveText("This move wins.");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(2000);
  await page.mouse.down();
  await page.mouse.up();
  await expect(action(page, "Take 14 stones from heap C")).toBeVisible();
  await expect(verdict).toHaveText(loses);
  expect(await heaps(page)).toEqual([7, 11, 14]);
});
