import { expect, test } from "../harness";
import { dialog, radio } from "../harness/controls";
import { button, byoYomi, pasteRecord, point, select, stone } from "./players";

test("the form and a set-up position outlast Back and a reload, until they are used", async ({
  open,
}) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await radio(page, "9×9").check();
  await select(page, "Handicap").selectOption("2 stones");
  await page.getByLabel("Komi").fill("3.5");
  await byoYomi(page, 7, 2, 20);

  await button(page, "Set up a position").click();
  await expect(dialog(page).getByLabel("Board size")).toHaveValue("9×9");
  await point(page, "C3");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await button(page, "Set up a position").click();
  await page.reload();
  await expect(stone(page, "C3")).toBeAttached();
  await button(page, "Play from this position").click();
  await expect(page.getByLabel("Komi")).toHaveValue("3.5");

  await page.reload();
  await expect(page.getByText("9×9, Black to play.")).toBeVisible();
  await expect(page.getByLabel("Main time (min)")).toHaveValue("7");
  await button(page, "Use an empty board").click();
  await expect(radio(page, "9×9")).toBeChecked();
  await expect(select(page, "Handicap")).toHaveValue("2 stones");
  await expect(page.getByLabel("Komi")).toHaveValue("3.5");

  await page.getByLabel("Your name").fill("Aki");
  await button(page, "Create the game").click();
  await expect(page.getByLabel("Invitation link")).toBeVisible();
  await page.goto("/new/go");
  await expect(radio(page, "19×19")).toBeChecked();
  await button(page, "Set up a position").click();
  await expect(dialog(page)).toContainText("0 black and 0 white");
});

test("a record reopens at the move reached, and takes its terms away with it", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await page.getByLabel("Komi").fill("3.5");
  await pasteRecord(page, "(;SZ[9]RU[Chinese]KM[5.5];B[cc];W[gg];B[cg])(;SZ[9];B[ee];W[ce])");
  const game = (number: number) => page.locator(".study-games button").nth(number - 1);
  await game(1).click();
  await page.getByRole("slider", { name: "Move" }).fill("2");
  await button(page, "Other games").click();
  await game(2).click();
  await expect(dialog(page)).toContainText("Before the first of 2 moves");
  await button(page, "Other games").click();
  await game(1).click();
  await expect(dialog(page)).toContainText("Move 2 of 3");

  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await button(page, "Open a record").click();
  await expect(dialog(page)).toContainText("Move 2 of 3");
  await page.reload();
  await expect(dialog(page)).toContainText("Move 2 of 3");

  await button(page, "Play on from here").click();
  await expect(page.getByLabel("Komi")).toHaveValue("5.5");
  await button(page, "Use an empty board").click();
  await expect(page.getByLabel("Komi")).toHaveValue("3.5");
  await expect(select(page, "Rules")).toHaveValue("Japanese");
});
