import { doubleTap, expect, tapGuardGone, test } from "../harness";
import {
  atOneScreen,
  board,
  button,
  heading,
  movesListed,
  pass,
  place,
  point,
  stone,
} from "./players";

test("a second tap does not press the button that replaces the first", async ({ open }) => {
  const page = await open("phone");
  await atOneScreen(page, ["E5"]);
  const room = page.url();
  await point(page, "C3");
  await doubleTap(button(page, "Play C3"));
  // Two quick taps on the board aim and play.
  const { x, y } = await place(page, "G7");
  await tapGuardGone(page);
  for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
  await expect(movesListed(page)).toHaveText([/E5/, /C3/, /G7/]);

  await doubleTap(button(page, "One move back"));
  await expect(page.getByText("Move 1 of 3")).toBeVisible();
  await doubleTap(button(page, "Back to the game"));
  await pass(page);
  await pass(page);
  await doubleTap(button(page, "Accept score"));
  await button(page, "One move back").tap();
  await doubleTap(button(page, "Review the game"));
  await expect(heading(page, "The game as played")).toBeVisible();
  await doubleTap(button(page, "One move back"));
  await expect(page.getByRole("main").getByText("Move 2 of 5")).toBeVisible();
  await doubleTap(button(page, "Leave the review"));
  await expect(button(page, "Review the game")).toBeVisible();
  await expect(button(page, "Rematch")).toBeVisible();
  expect(page.url()).toBe(room);
});

test("a double click on an earlier position only returns to the game", async ({ open }) => {
  const page = await open("desktop");
  await atOneScreen(page, ["C3", "G7"]);
  await button(page, "One move back").click();
  await doubleTap(board(page));
  await expect(stone(page, "G7")).toBeAttached();

  // The system may count two clicks as a double click after the guard has gone.
  await button(page, "One move back").click();
  await point(page, "E5");
  await tapGuardGone(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await point(page, "C7");
  await expect(movesListed(page)).toHaveText([/C3/, /G7/, /C7/]);
});
