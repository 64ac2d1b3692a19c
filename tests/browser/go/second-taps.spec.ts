import type { Locator } from "@playwright/test";
import { doubleTap, expect, tapGuardGone, test } from "../harness";
import {
  atOneScreen,
  board,
  button,
  confirmed,
  create,
  heading,
  movesListed,
  pass,
  place,
  playOut,
  point,
  sit,
  stone,
} from "./players";

/** Taps twice near an edge of `first`, and checks that `next` has come to lie on that spot. */
async function doubleTapOnto(first: Locator, edge: "top" | "bottom", next: Locator): Promise<void> {
  await expect(first).toBeEnabled();
  const at = await first.evaluate((control, edge) => {
    const { left, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [left + 20, edge === "top" ? top + 4 : bottom - 4];
    const spot = document.body.appendChild(document.createElement("i"));
    spot.id = "spot";
    spot.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; padding: 1px; pointer-events: none`;
    return { x, y };
  }, edge);
  const spot = first.page().locator("#spot");
  await doubleTap(spot);
  await spot.evaluate((element) => element.remove());
  const isOnSpot = () =>
    next.evaluate((control, { x, y }) => control.contains(document.elementFromPoint(x, y)), at);
  await expect.poll(isOnSpot).toBe(true);
}

test("a second tap on Play asks for no undo, and on Accept score offers no rematch", async ({
  open,
}) => {
  const [aki, bo] = [await open("phone"), await open("desktop")];
  const actions: string[] = [];
  aki.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => actions.push(JSON.parse(`${payload}`).action?.kind)),
  );
  await sit(bo, await create(aki, 9));
  await playOut(aki, bo, "E5 G7");
  await point(aki, "C3");
  await doubleTapOnto(button(aki, "Play C3"), "bottom", button(aki, "Undo"));
  await pass(bo);
  await pass(aki);
  await button(bo, "Accept score").click();
  await expect(aki.getByRole("main").getByText("has accepted this score")).toBeVisible();
  await doubleTapOnto(button(aki, "Accept score"), "top", button(aki, "Rematch"));
  expect(actions.filter(Boolean)).toEqual(["play", "play", "pass", "accept_score"]);
});

test("two quick taps aim and play, or take two steps", async ({ open }) => {
  const page = await open("phone");
  await atOneScreen(page, ["E5", "C3"]);
  const { x, y } = await place(page, "G7");
  await tapGuardGone(page);
  for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
  await expect(movesListed(page)).toHaveText([/E5/, /C3/, /G7/]);

  await doubleTap(button(page, "One move back"));
  await expect(page.getByText("Move 1 of 3")).toBeVisible();
  await doubleTap(button(page, "Back to the game"));
  await confirmed(page, "Resign");
  await expect(button(page, "Rematch")).toBeVisible();
  await button(page, "One move back").tap();
  await doubleTap(button(page, "Review the game"));
  await expect(heading(page, "The game as played")).toBeVisible();
  await doubleTap(button(page, "One move back"));
  await expect(page.getByRole("main").getByText("Before the first of 3 moves")).toBeVisible();
  await doubleTap(button(page, "Leave the review"));
  await expect(button(page, "Review the game")).toBeVisible();
  await expect(button(page, "Rematch")).toBeVisible();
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
