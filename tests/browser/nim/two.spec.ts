import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { heading } from "../harness/controls";
import { expectLaidOut } from "../harness/layout";
import { button, giveUp, heaps, moves, stone, yourTurn } from "./players";

async function chooseTwentyOne(page: Page, opponent: string) {
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: opponent }).check();
  await page.getByRole("radio", { name: "21" }).check();
  await expect(page.getByRole("switch", { name: "Allow hints" })).not.toBeChecked();
}

test("two friends play by link, go over the game, and swap for the rematch", async ({ open }) => {
  const aki = await open("desktop");
  await aki.goto("/new/nim");
  await aki.getByRole("radio", { name: "A friend" }).check();
  await aki.getByRole("radio", { name: "Your own" }).check();
  await button(aki, "Remove a heap").click();
  await aki.getByLabel("Your name").fill("Aki");
  await shot(aki, "nim-two-setup");
  await button(aki, "Start the game").click();
  const link = new URL(await aki.getByLabel("Invitation link").inputValue()).pathname;
  await shot(aki, "nim-two-lobby");
  await expectAccessible(aki);

  const bo = await open("narrow", { insecure: true });
  await bo.goto(link);
  await expect(heading(bo, /Aki.* invites you/)).toBeVisible();
  await expectLaidOut(bo, "nim-two-invited");
  await bo.getByLabel("Your name").fill("Bo <b>");
  await button(bo, "Take the seat").tap();
  await expect(heading(bo, /Aki.* to play/)).toBeVisible();
  await expect(stone(bo, 1, "A")).toBeDisabled();
  await expect(yourTurn(aki)).toBeVisible();
  await expect(button(aki, "Hint")).toBeHidden();

  await stone(aki, 2, "B").click();
  await expect(yourTurn(bo)).toBeVisible();
  await bo.reload();
  await expect(yourTurn(bo)).toBeVisible();
  await shot(bo, "nim-two-phone");
  await expectAccessible(bo);
  await stone(bo, 1, "A").press("Enter");
  await expect(yourTurn(aki)).toBeVisible();
  await stone(aki, 2, "A").click();
  await expect(yourTurn(bo)).toBeVisible();
  await stone(bo, 1, "B").press("Enter");
  await expect(yourTurn(aki)).toBeVisible();
  await stone(aki, 1, "B").click();
  await expect(heading(bo, "You win!")).toBeVisible();
  const advice = "winning until move 1. Taking 1 stone from heap B would have kept it.";
  await expect(aki.locator(".nim-advice")).toHaveText(`You were ${advice}`);
  await expect(bo.locator(".nim-advice")).toContainText(advice);
  await expect(moves(bo).first()).toContainText(/^1.*Aki.*slip/);
  await expect(moves(aki).nth(1)).toContainText(/^2.*Bo <b>/);
  await shot(aki, "nim-two-over");
  await expectAccessible(aki);

  await button(aki, "Rematch").click();
  await expect(yourTurn(bo)).toBeVisible();
  await bo.getByRole("link", { name: "Look at the last game" }).tap();
  await expect(moves(bo)).toHaveCount(5);
  await bo.getByRole("link", { name: "Go to the latest game" }).tap();
  await giveUp(bo);
  await expect(heading(aki, "You win!")).toBeVisible();
  await aki.goto("/");
  await expect(aki.locator(".game-row")).toContainText(/Against .Bo.*For two · 3-4.*Won/);
});

test("two play at one screen", async ({ open }) => {
  const page = await open("phone");
  await chooseTwentyOne(page, "Two at this screen");
  await button(page, "Start the game").tap();
  for (const player of ["Player 1", "Player 2", "Player 1"]) {
    await expect(heading(page, `${player} to play`)).toBeVisible();
    await stone(page, 3).press("Enter");
  }
  await expect.poll(() => heaps(page)).toEqual([12]);
  await giveUp(page);
  await expect(heading(page, "Player 1 wins")).toBeVisible();
  await shot(page, "nim-shared-over");
  await button(page, "Rematch").tap();
  await expect(heading(page, "Player 2 to play")).toBeVisible();
});
