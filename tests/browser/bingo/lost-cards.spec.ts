import { doubleTap, expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { openWith, section, start } from "./host";
import { button, call, cardsOf, cell, cellNames, join } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const entries = (host: Page) => host.locator(".desk-guests button:not(dialog *)");

test("the host gives a guest who has joined again their cards and marks", async ({ open }) => {
  const [host, first, second] = [await open("narrow"), await open("phone"), await open("phone")];
  const path = await openWith(host, {});
  await join(first, path, "Bo");
  await start(host);
  await call(host);
  const card = await cellNames(cardsOf(first));
  const ball = card[0] ?? "";
  await cell(cardsOf(first), ball).tap();
  // The line is answered after the mark.
  await first.getByRole("textbox", { name: "Message" }).fill("Hello");
  await first.keyboard.press("Enter");
  await section(host, "Chat");
  await expect(host.getByRole("log")).toContainText("Hello");
  await first.goto("about:blank");
  const expectOldCard = async (page: Page) => {
    await expect.poll(() => cellNames(cardsOf(page))).toEqual(card);
    expect(await cellNames(cardsOf(page), true)).toContain(ball);
    await expect(page.getByText("You came after the first ball")).toBeHidden();
  };

  await test.step("under the same name, the list offers it", async () => {
    await second.goto(path);
    await expect(second.getByText("Had cards here before?")).toBeVisible();
    await join(second, path, "bo");
    await expect(host.getByText(/is listed twice/)).toBeVisible();
    await expectLaidOut(host, "the offer");
    await shot(host, "bingo-lost-offer");
    await doubleTap(button(host, "Give back lost cards"));
    await expect(host.getByRole("dialog")).toContainText(
      /of .Bo. \(away\) to .bo \(2\). \(here\)\?/,
    );
    await shot(host, "bingo-lost-question");
    await button(host, "Give the cards").tap();
    await expectOldCard(second);
    await section(host, "Guests");
    await expect(entries(host)).toHaveCount(1);
  });

  await test.step("the old page says what happened, and can join again", async () => {
    await first.goto(path);
    await expect(first.getByText("This device no longer holds your cards.")).toBeVisible();
    await shot(first, "bingo-lost-old-page");
    await button(first, "Get my card").tap();
    await expect(cardsOf(first)).toHaveCount(1);
    await expect(entries(host)).toHaveCount(2);
  });

  await test.step("any two entries can be chosen, with both pages open", async () => {
    await entries(host).filter({ hasText: /^bo/ }).tap();
    await button(host, "Give back lost cards").tap();
    await host.getByRole("dialog").getByRole("button", { name: /^Bo/ }).tap();
    await expect(host.getByText("Check the direction")).toBeVisible();
    await button(host, "Cancel").tap();
    await host.goBack();
    await entries(host).filter({ hasText: /^Bo/ }).tap();
    await button(host, "Give back lost cards").tap();
    const old = host.getByRole("dialog").getByRole("button", { name: /^bo/ });
    await expect(old).toBeVisible();
    await expectLaidOut(host, "the choice");
    await expectAccessible(host);
    await shot(host, "bingo-lost-choice");
    await old.tap();
    await button(host, "Give the cards").tap();
    await expectOldCard(first);
    await expect(second.getByText("This device no longer holds your cards.")).toBeVisible();
    await expect(host.getByRole("dialog")).toHaveCount(0);
  });

  await test.step("the host can mute a guest", async () => {
    await host.getByRole("button", { name: /^Moderate/ }).tap();
    await button(host, "Mute").tap();
    await expect(first.getByText("You have been muted.")).toBeVisible();
  });

  await test.step("the draw still checks out", async () => {
    await button(host, "End round").tap();
    await host.getByRole("dialog").getByRole("button", { name: /^End/ }).tap();
    await button(first, "Check the draw").tap();
    await expect(first.getByRole("dialog")).toContainText("The draw checks out");
  });
});
