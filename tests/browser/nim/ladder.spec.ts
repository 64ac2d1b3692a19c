import { expect, expectAccessible, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { beatComputer, button, giveUp, heaps, moves, stone, yourTurn } from "./players";

test("a challenge is passed only without help, and each try can be opened again", async ({
  open,
}) => {
  const page = await open("phone");
  await page.goto("/new/nim");
  await page.getByRole("link", { name: "Challenges" }).tap();
  await button(page, "1 One small heap").tap();
  await expect(yourTurn(page)).toBeVisible();
  const first = await heaps(page);
  await button(page, "Hint").tap();
  await beatComputer(page);
  await expect(page.getByText("You won with help.")).toBeVisible();
  await button(page, "Try again").tap();
  await expect(yourTurn(page)).toBeVisible();
  const second = await heaps(page);
  expect(second).not.toEqual(first);
  await beatComputer(page);
  await expect(page.getByRole("heading", { name: "Challenge passed!" })).toBeVisible();
  await shot(page, "nim-ladder-passed");
  await expectAccessible(page);
  await button(page, "Next challenge").tap();
  await expect(page.getByText("Challenge 2 of 12")).toBeVisible();
  await giveUp(page);

  await page.getByRole("link", { name: "All challenges" }).tap();
  await expect(button(page, "1 One small heap passed")).toBeVisible();
  await expectLaidOut(page, "nim-ladder");
  await expectAccessible(page);

  await page.goto("/me");
  const rows = page.getByRole("region", { name: "Recent games" }).getByRole("link");
  await expect(rows).toContainText([
    /Challenge 2 · game 3.*Lost/,
    `A heap of ${second} · Challenge 1 · game 2`,
    `A heap of ${first} · Challenge 1 · with hints`,
  ]);
  await shot(page, "nim-record");
  await rows.nth(2).tap();
  await expect(page.getByText("Game 1", { exact: true })).toBeVisible();
  await button(page, "Look back").tap();
  await expect.poll(() => heaps(page)).toEqual(first);
  await page.goBack();
  await rows.first().tap();
  await button(page, "Try again").tap();
  await expect(yourTurn(page)).toBeVisible();
});

test("the coach gives no hope where there is none", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/new/nim?heaps=2-2&level=perfect");
  await button(page, "Hint").click();
  await expect(page.locator(".nim-advice")).toContainText("makes no mistake");
  await page.goto("/new/nim?heaps=1-1-1");
  await button(page, "Hint").click();
  await expect(page.locator(".nim-advice")).toContainText("neither side has any choice");
  await stone(page, 1, "C").press("Enter");
  await expect(moves(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(page.locator(".nim-advice")).toContainText("Only the last stone is left");
});
