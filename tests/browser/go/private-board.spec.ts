import { expect, expectAccessible, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import {
  board,
  button,
  confirmed,
  create,
  heading,
  movesListed,
  offer,
  playOut,
  point,
  select,
  sit,
  stone,
  toast,
} from "./players";

test("moves on the analysis board stay there, through the game's moves, a reload and Back", async ({
  open,
}) => {
  const [aki, bo] = [await open("desktop"), await open("phone")];
  const sent: string[] = [];
  bo.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(`${payload}`).action?.kind)),
  );
  await sit(bo, await create(aki, 9));
  await playOut(aki, bo, "A2 B2");
  await button(bo, "Try moves privately").tap();
  await expect(heading(bo, "Analysis board")).toBeVisible();
  sent.length = 0;

  await offer(aki, "B1");
  await expect(bo.getByText("It is your move. Last move: Black B1.")).toBeInViewport();
  await expect(stone(bo, "B1")).toBeAttached();
  await point(bo, "A1");
  await expect(toast(bo, "Suicide")).toBeVisible();
  for (const at of ["C1", "E5", "A1"]) await point(bo, at);
  await expect(stone(bo, "B1")).not.toBeAttached();
  await expectAccessible(bo);
  await expectLaidOut(bo, "analysis board");
  await shot(bo, "private-phone");

  await bo.reload();
  await expect(stone(bo, "A1")).toBeAttached();
  await board(bo).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
    await bo.keyboard.press(key);
  await expect(bo.locator(".review-marks > g")).toHaveCount(4);
  expect(sent.filter(Boolean)).toEqual([]);
  await expect(movesListed(aki)).toHaveCount(3);

  await bo.goBack();
  await expect(stone(bo, "B1")).toBeAttached();
  await offer(bo, "C1");
  await expect.poll(() => sent.filter(Boolean)).toEqual(["play"]);
  await button(aki, "Try moves privately").click();
  await point(aki, "G7");
  await shot(aki, "private-desktop");
  await button(bo, "Try moves privately").tap();
  await expect(bo.locator(".study-place")).toContainText("Move 4 of 4");
  await button(bo, "Black E5").tap();
  await expect(bo.locator(".study-place")).toBeFocused();
  await expect(stone(bo, "E5")).toBeAttached();
  await button(bo, "Back to the game").tap();
  await confirmed(bo, "Resign");
  await expect(heading(aki, /Black wins/)).toBeVisible();
});

test("the terms can forbid the analysis board, and a rematch keeps them", async ({ open }) => {
  const [aki, bo] = [await open("phone"), await open("desktop")];
  const path = await create(aki, 9, "Japanese", async () => {
    await select(aki, "Analysis board").selectOption("Not allowed");
    await shot(aki, "private-setup");
  });
  await bo.goto(path);
  await expect(bo.getByText("Not allowed")).toBeVisible();
  await sit(bo, path);
  await expect(button(bo, "Try moves privately")).toBeHidden();
  await confirmed(bo, "Resign");
  await button(bo, "Rematch").click();
  await expect(button(aki, "Accept the rematch")).toBeVisible();
  await expect(heading(bo, "Waiting for your opponent")).toBeVisible();
  await expect(bo.getByText("Not allowed")).toBeVisible();
});
