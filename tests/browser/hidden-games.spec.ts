import { button, confirmed, create, heading, sit } from "./go/players";
import { doubleTap, expect, expectAccessible, shot, test } from "./harness";
import { expectLaidOut } from "./harness/layout";

test.use({ serverFlags: ["--no-rate-limits"] });

test("a hidden game leaves one player's list, and comes back when it needs them", async ({
  open,
}) => {
  const [aki, bo] = [await open("narrow"), await open("desktop")];
  await sit(bo, await create(aki, 9));
  await confirmed(bo, "Resign");
  await expect(heading(aki, "Black wins by resignation")).toBeVisible();
  await create(aki, 13);
  await aki.goto("/");
  const rows = aki.locator(".game-row strong");
  const hide = aki.getByRole("button", { name: /^Hide: Against/ });
  const undo = aki.getByRole("button", { name: /^Undo: Against/ });
  await expect(rows).toHaveText(["Waiting for a friend", /Bo/]);
  await expect(hide).toBeHidden();
  await shot(aki, "hide-before");

  await button(aki, "Hide games").tap();
  await doubleTap(hide);
  await expect(undo).toBeVisible();
  await expectLaidOut(aki, "hiding", { dense: ".game-tile a" });
  await expectAccessible(aki);
  await shot(aki, "hide-during");
  await aki.setViewportSize({ width: 390, height: 720 });
  await expectLaidOut(aki, "hiding", { dense: ".game-tile a" });
  await shot(aki, "hide-during-wider");
  await undo.tap();
  await expect(hide).toBeVisible();
  await aki.reload();
  await expect(rows).toHaveCount(2);

  await button(aki, "Hide games").tap();
  await hide.tap();
  await expect(undo).toBeVisible();
  await button(aki, "Done").tap();
  await expect(rows).toHaveText(["Waiting for a friend"]);

  await button(bo, "Rematch").click();
  await expect(heading(bo, "Waiting for your opponent")).toBeVisible();
  await aki.reload();
  await expect(rows).toHaveText(["Waiting for a friend", /Bo/]);
});
