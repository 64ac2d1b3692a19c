import { expect, shot, test } from "../harness";
import { checkCard, doublePress, enter, makePaper, openWith, printedOn, start } from "./host";
import { button, callList } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("typed calls reach the caller, and a prize goes to the card whose number is shown", async ({
  open,
}) => {
  const host = await open("desktop");
  await openWith(host, { cage: true, prizes: [{ pattern: "line", label: "Tea" }] });
  await makePaper(host, 3);
  const line = (await printedOn(host, 2)).slice(0, 5);
  await host.goBack();
  await start(host);

  await host.keyboard.type("B12\n");
  await host.getByRole("heading", { name: "Guests" }).click();
  await host.keyboard.type("b 3\n");
  await host.keyboard.type("N4\n");
  await expect(host.getByText("“N4” is not in this round.")).toBeVisible();
  await expect(callList(host)).toHaveText(["B 12", "B 3"]);
  await enter(
    host,
    line.filter((ball) => ball !== "12" && ball !== "3"),
  );

  await host.keyboard.press("?");
  const number = host.getByLabel("Card number");
  const name = host.getByLabel("Winner’s name");
  await expect(await checkCard(host, 2)).toHaveText("Card 2 is a winner!");
  await name.fill("Nan");
  await number.fill("3");
  await expect(button(host, "Award the prize")).toHaveCount(0);
  await expect(host.getByRole("dialog").getByRole("status")).toHaveText("");

  await number.fill("2");
  await doublePress(host, "Enter");
  await expect(name).toHaveValue("");
  await host.setViewportSize({ width: 320, height: 568 });
  await shot(host, "desk-check-narrow");
  await button(host, "Award the prize").click();
  await expect(host.getByRole("dialog")).toContainText(/Card 2 has won\..*Prize: Tea/);
  await host.goBack();
  await expect(host.getByRole("heading", { name: "Paper card 2 wins!" })).toBeVisible();
});

test("a timer goes on when the desk is closed during a check", async ({ open }) => {
  const [host, watcher] = [await open("desktop"), await open("phone")];
  await watcher.goto(`${await openWith(host, { interval_ms: 60_000 })}/watch`);
  await makePaper(host, 1);
  await host.goBack();
  await start(host);
  await host.keyboard.press("b");
  await expect(watcher.locator(".bingo-status")).toHaveText("Checking a card…");
  await expect(watcher.locator(".bingo-countdown")).not.toBeAttached();
  await host.close({ runBeforeUnload: true });
  await expect(watcher.locator(".bingo-countdown")).toBeAttached();
});

test("the host is told how long a paper card has been complete", async ({ open }) => {
  const host = await open("desktop");
  await openWith(host, { cage: true });
  await makePaper(host, 1);
  const printed = await printedOn(host, 1);
  await host.goBack();
  await start(host);
  await enter(host, printed.slice(0, 5));
  await host.keyboard.press("?");
  await expect(await checkCard(host, 1)).toHaveText("Card 1 is a winner!");
  await expect(host.getByRole("dialog")).not.toContainText("already complete");
  await button(host, "Carry on without awarding").click();

  // The last of these completes a second line.
  await enter(host, printed.slice(5, 10));
  await host.keyboard.press("?");
  await checkCard(host, 1);
  await expect(host.getByRole("dialog")).toContainText("It was already complete 5 calls ago.");
});

test("a card that has not won says which prize it was checked for", async ({ open }) => {
  const host = await open("desktop");
  await openWith(host, { cage: true, prizes: [{ pattern: "line" }, { pattern: "blackout" }] });
  await makePaper(host, 2);
  const printed = await printedOn(host, 1);
  await host.goBack();
  await start(host);
  await enter(host, printed.slice(0, 5));
  await host.keyboard.press("?");
  await checkCard(host, 1);
  await host.setViewportSize({ width: 320, height: 568 });
  await button(host, "Carry on without awarding").scrollIntoViewIfNeeded();
  await shot(host, "desk-check-unawarded");
  await button(host, "Award the prize").click();
  await button(host, "Carry on").click();

  await enter(host, printed.slice(5, 6));
  await host.keyboard.press("?");
  await expect(await checkCard(host, 2)).toContainText("Not yet.");
  await expect(host.getByRole("dialog")).toContainText(/Prize\s2.*Blackout/);
  await shot(host, "desk-check-later-prize");
});
