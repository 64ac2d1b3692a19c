import { doubleTap, expect, expectAccessible, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, confirmed, create, fetchedParts, heading, sit } from "./players";

test("an invitation can be cancelled, and a rematch called off", async ({ open }) => {
  const [aki, bo] = [await open("desktop"), await open("narrow")];
  const path = await create(aki, 9);
  await bo.goto(path);
  await expect(button(bo, "Take the seat")).toBeVisible();
  await expect(fetchedParts(aki)).toHaveText(["Cancel the invitation"]);
  await expect(fetchedParts(bo)).toHaveCount(0);
  await expect(button(bo, "Cancel the invitation")).toBeHidden();
  await doubleTap(button(aki, "Cancel the invitation"));
  await button(aki, "Keep waiting").click();
  await shot(aki, "seat-lobby-desktop");
  await confirmed(aki, "Cancel the invitation");

  await expect(aki.getByText("You cancelled it")).toBeVisible();
  await expect(aki).toHaveTitle(/^This invitation was cancelled/);
  await expect(aki.getByTestId("announcer")).toHaveText("This invitation was cancelled");
  await expect(bo.getByText(/Aki. cancelled it/)).toBeVisible();
  await expectLaidOut(bo, "a cancelled invitation");
  await expectAccessible(bo);
  await shot(bo, "seat-cancelled");
  await aki.getByRole("link", { name: "New game" }).click();
  await expect(button(aki, "Create the game")).toBeVisible();

  await sit(bo, await create(aki, 9));
  await confirmed(bo, "Resign");
  await button(aki, "Rematch").click();
  await expect(button(bo, "Accept the rematch")).toBeVisible();
  await confirmed(aki, "Call off the rematch");
  await expect(heading(aki, "The rematch was called off")).toBeVisible();
  await expect(button(bo, "Rematch")).toBeVisible();
});
