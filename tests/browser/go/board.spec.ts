import { expect, expectAccessible, shot, test } from "../harness";
import {
  board,
  button,
  create,
  heading,
  offer,
  pass,
  place,
  playOut,
  point,
  seat,
  sit,
  stone,
  stones,
  toast,
} from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("the board is played by mouse, keyboard and finger", async ({ open }) => {
  const black = await open("desktop");
  const white = await open("phone");
  await sit(white, await create(black, 19));
  await expect(black).toHaveTitle(/^Your move/);
  await expect(black.locator(".go-star")).toHaveCount(9);

  const corner = await place(black, "Q16");
  await black.mouse.move(corner.x, corner.y);
  await expect(stone(black, "Q16", "ghost")).toBeAttached();
  await point(white, "D4");
  await expect(toast(white, "It is not your turn.")).toBeVisible();

  await black.mouse.move(0, 0);
  await black.keyboard.press("Tab");
  await board(black).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowUp"]) await black.keyboard.press(key);
  await expect(black.getByTestId("announcer")).toContainText("H11, empty");
  await black.keyboard.press("Enter");
  await expect(stone(white, "H11")).toBeAttached();

  await point(white, "H11");
  await expect(toast(white, "There is already a stone there.")).toBeVisible();
  await point(white, "C3");
  await button(white, "Cancel").tap();
  await expect(white.locator(".go-stone")).toHaveCount(1);

  // Sliding a finger anywhere on the board moves the aimed stone as far.
  await point(white, "D4");
  await expect(stone(white, "D4", "aimed")).toBeAttached();
  const screen = await white.context().newCDPSession(white);
  const touch = async (type: "touchStart" | "touchMove", at: string) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: [await place(white, at)] });
  await touch("touchStart", "M6");
  await touch("touchMove", "N7");
  await touch("touchMove", "O9");
  await expect(stone(white, "F7", "aimed")).toBeAttached();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await point(white, "F7");
  await expect(stone(black, "F7")).toBeAttached();
  expect(await stones(black, "[data-look=solid]")).toEqual(["F7", "H11"]);
});

test("pass and resign ask first, and an undo needs consent", async ({ open }) => {
  const black = await open("desktop");
  const white = await open("desktop");
  await sit(white, await create(black, 9));
  await playOut(black, white, "A2 E5 B1");
  await offer(white, "A1");
  await expect(toast(white, "Suicide")).toBeVisible();

  for (const action of ["Pass", "Resign"]) {
    await button(white, action).click();
    await button(white, "Keep playing").click();
  }
  await button(white, "Undo").click();
  await expect(black.getByText("The last 2 moves would go back.")).toBeVisible();
  await button(black, "Decline").click();
  await expect(toast(white, "No undo")).toBeVisible();
  await button(black, "Undo").click();
  await expect(button(white, "Allow")).toBeVisible();
  await button(black, "Withdraw").click();
  await expect(heading(white, "Your move")).toBeVisible();
  await expect(white.locator(".go-moves li")).toHaveCount(3);

  await button(white, "Resign").click();
  await shot(white, "go-resign-desktop");
  await white.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(heading(black, "Black wins by resignation")).toBeVisible();
});

test("looking back shows earlier positions while the game goes on", async ({ open }) => {
  const black = await open("desktop");
  const white = await open("desktop");
  await sit(white, await create(black, 5, "New Zealand"));
  await playOut(black, white, "A2 A1 B1 E5 D4 C3 B2 C1 E1 C2 E2 B3 E3 A3");
  await offer(black, "A1");
  await expect(seat(white, "white")).toContainText("4 prisoners");

  await button(black, "2 A1, White").click();
  await expect(black.getByText("Move 2 of 15")).toBeVisible();
  expect(await stones(black, "")).toEqual(["A1", "A2"]);
  await black.keyboard.press("ArrowRight");
  await expect(stone(black, "A1")).toHaveCount(0);
  await expect(seat(black, "black")).toContainText("1 prisoner");

  const afterSuicide = await stones(white, "[data-look=solid]");
  await offer(white, "B5");
  await expect(black.getByText("Move 3 of 16")).toBeVisible();
  await button(black, "15 A1, Black").click();
  await expect(seat(black, "white")).toContainText("4 prisoners");
  expect(await stones(black, "")).toEqual(afterSuicide);
  await button(black, "Back to the game").click();
  await expect(stone(black, "B5")).toBeAttached();
});

test("looking back says so under the board, and nothing there acts on the game", async ({
  open,
}) => {
  const [aki, bo] = [await open("narrow"), await open("desktop")];
  await sit(bo, await create(aki, 9));
  await playOut(aki, bo, "C3 G7");
  await button(aki, "One move back").tap();
  await aki.evaluate(() => scrollTo(0, 0));
  for (const words of ["Looking back", "Move 1 of 2", "Waiting for you", "Back to the game"]) {
    await expect(aki.getByText(words)).toBeInViewport({ ratio: 1 });
  }
  await expect(heading(aki, "Your move")).toBeHidden();
  await expectAccessible(aki);
  await shot(aki, "go-looking-back");
  await button(aki, "Back to the game").tap();

  await pass(aki);
  await pass(bo);
  await expect(button(aki, "Accept score")).toBeVisible();
  await button(aki, "To the start").tap();
  await expect(button(aki, "Accept score")).toBeHidden();
  await shot(aki, "go-looking-back-counting");
  await button(aki, "Back to the game").press("Enter");
  await expect(aki.locator(".go-prompts")).toBeFocused();
  await expect(button(aki, "Accept score")).toBeEnabled();
});
