import { doubleTap, expect, shot, tapGuardGone, test } from "../harness";
import { confirmed } from "../harness/controls";
import { doublePress, enter, openWith, slowNetwork, start } from "./host";
import { button, callList, cardsOf, cell, cellNames, join, pressAfresh } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("a host's second tap or key press does nothing, however slow the network", async ({
  open,
}) => {
  const host = await open("phone", { viewport: { width: 390, height: 720 } });
  const stall = await slowNetwork(host);
  await openWith(host, {});
  await doubleTap(host.getByRole("link", { name: "Make and print cards" }));
  await doubleTap(button(host, "Make cards"));
  const sets = host.getByRole("list", { name: "Cards made so far" }).getByRole("listitem");
  await expect(sets).toHaveCount(1);
  await host.getByLabel("How many cards").fill("2");
  await doublePress(host, "Enter");
  await expect(button(host, "Print 2 cards on 1 page")).toBeEnabled();
  await expect(sets).toHaveText([/^1-24:/, /^25-26:/]);
  await host.goBack();

  await button(host, "Start the round").focus();
  await doublePress(host, "Enter");
  await doubleTap(button(host, "Call the first ball"));
  const next = button(host, "Call the next ball");
  await expect(next).toBeEnabled();
  await doublePress(host, "Space");
  await expect(next).toBeEnabled();

  const resume = stall();
  await next.tap();
  await tapGuardGone(host);
  await next.tap({ force: true });
  await pressAfresh(host, "Space");
  resume();

  // Requests are answered in order, so no call is still on its way once the round is over.
  await doubleTap(button(host, "End round"));
  await doubleTap(host.getByRole("dialog").getByRole("button", { name: "End round" }));
  await button(host, "Next round").focus();
  await expect(callList(host)).toHaveCount(3);
  await doublePress(host, "Enter");
  await expect(button(host, "Start the round")).toBeFocused();
});

test("a guest's marks, claims and prizes are those of the round as it stands", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("narrow")];
  await guest.addInitScript(() => {
    const request = async () => {
      document.documentElement.dataset.awake = "yes";
      return { release: () => (document.documentElement.dataset.awake = "no") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const prizes = [
    { pattern: "line", label: "Chocolates" },
    { pattern: "blackout", label: "The hamper" },
  ];
  await join(guest, await openWith(host, { cage: true, prizes }), "Bo");
  const card = cardsOf(guest);
  const names = await cellNames(card);
  const [top, bottom] = [names.slice(0, 5), names.slice(20)];

  await test.step("marks made in the lobby go when the round starts", async () => {
    await doubleTap(cell(card, top[0] ?? ""));
    for (const name of top.slice(1)) await cell(card, name).tap();
    expect(await cellNames(card, true)).toEqual(top);
    await expect(guest.locator("html")).not.toHaveAttribute("data-awake");
    await start(host);
    await expect(button(guest, "Bingo!")).not.toHaveClass(/ready/);
    expect(await cellNames(card, true)).toEqual([]);
    await expect(guest.locator("html")).toHaveAttribute("data-awake", "yes");
  });

  await test.step("“Not yet” goes when the card wins by another line", async () => {
    await enter(host, top.slice(0, 4));
    await button(guest, "Bingo!").tap();
    await expect(guest.getByText(`Not yet! Card 1 still needs ${top[4]}.`)).toBeVisible();
    await enter(host, bottom);
    await expect(callList(guest)).toHaveCount(9);
    await expect(guest.getByText("Not yet!")).toHaveCount(0);
  });

  await test.step("a winner is named with their prize, and cannot claim the next by mistake", async () => {
    await doubleTap(button(guest, "Bingo!"));
    for (const page of [guest, host]) {
      await expect(page.locator(".bingo-status")).toHaveText("Bo wins! Prize 1: Chocolates");
      await expect(page.locator(".bingo-to-win")).toContainText("Next: Blackout");
    }
    await expect(button(guest, "You win!")).toBeDisabled();
    await expect(guest.getByText("Not yet!")).toHaveCount(0);
    await shot(guest, "bingo-first-prize");
    await enter(host, top.slice(4));
    await expect(button(guest, "Bingo!")).toBeEnabled();
  });

  await confirmed(host, "End round");
  await expect(guest.locator("html")).toHaveAttribute("data-awake", "no");
});
