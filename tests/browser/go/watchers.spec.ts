import { doubleTap, expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, create, heading, sit } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const box = (page: Page) => page.getByRole("textbox", { name: "Message" });
const lines = (page: Page) => page.getByRole("log").locator(".chat-line");
const moderate = (page: Page) => page.getByRole("button", { name: /^Moderate/ });

async function say(page: Page, text: string): Promise<void> {
  await box(page).fill(text);
  await box(page).press("Enter");
}

test("a watcher chats under a mark, and a player mutes and removes them", async ({ open }) => {
  const [aki, bo, cy] = [await open("desktop"), await open("narrow"), await open("narrow")];
  const path = await create(aki, 9);
  await cy.goto(`${path}/watch`);
  await expect(heading(cy, /is waiting for an opponent/)).toBeVisible();
  await expect(button(cy, "Join the chat")).toBeHidden();
  await sit(bo, path);

  await test.step("a watcher who takes a player's name is still marked", async () => {
    await doubleTap(button(cy, "Join the chat"));
    await cy.getByLabel("Your name").fill("Aki");
    await shot(cy, "go-watcher-name");
    await cy.keyboard.press("Enter");
    await expect(box(cy)).toBeFocused();
    await say(aki, "Good luck");
    await expect(lines(cy)).toHaveCount(1);
    for (const text of ["I resign", "Really, and this line is long enough to wrap"])
      await say(cy, text);
    await expect(lines(bo)).toHaveText([
      "Aki Good luck",
      "watcher Aki I resign",
      /^watcher Aki Really/,
    ]);
    await expect(bo.getByText("1 watching")).toBeVisible();
    await expect(moderate(bo)).toHaveCount(1);
    await expect(moderate(cy)).toHaveCount(0);
    await expectLaidOut(bo, "the chat");
    await expectAccessible(bo);
    await shot(bo, "go-watcher-lines");
    await shot(aki, "go-watcher-lines-desktop");
  });

  await test.step("muted by one player, and unmuted by the other", async () => {
    await moderate(bo).tap();
    await expect(button(bo, "Mute")).toBeVisible();
    await expectLaidOut(bo, "the choice");
    await shot(bo, "go-watcher-moderate");
    await button(bo, "Mute").tap();
    await expect(cy.getByText("You have been muted.")).toBeVisible();
    await expect(box(cy)).toBeHidden();
    await cy.reload();
    await expect(cy.getByText("You have been muted.")).toBeVisible();
    await moderate(aki).press("Enter");
    await button(aki, "Unmute").press("Enter");
    await expect(box(cy)).toBeVisible();
    await expect(moderate(aki)).toBeFocused();
  });

  await moderate(aki).click();
  await button(aki, "Remove").click();
  await aki
    .getByRole("dialog", { name: /^Remove/ })
    .getByRole("button", { name: "Remove" })
    .click();
  await expect(heading(cy, "You were removed from this room")).toBeVisible();
  await expect(cy.getByRole("main")).not.toContainText("host");
  await expect(lines(bo)).toHaveText(["Aki Good luck"]);
  await expect(aki.getByRole("dialog")).toHaveCount(0);
});
