import { expect, offlineBar, shot, test } from "../harness";
import { confirmed } from "../harness/controls";
import { section } from "./host";
import {
  button,
  call,
  callList,
  cardsOf,
  cell,
  cellNames,
  join,
  latestBall,
  linesOf,
  look,
  openRoom,
} from "./players";

// These hosts call far faster than a person.
test.use({ serverFlags: ["--no-rate-limits"] });

test("a host and three guests play a round through a crash, and begin the next", async ({
  open,
  server,
}) => {
  // Four browsers and some forty calls.
  test.slow();
  const host = await open("desktop", { insecure: true, reducedMotion: "reduce" });
  const bo = await open("phone", { insecure: true });
  const chen = await open("phone", {
    insecure: true,
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  const dee = await open("narrow", { insecure: true, reducedMotion: "reduce" });
  const guests = [bo, chen, dee];
  const everyone = [host, ...guests];
  const card = cardsOf(bo);

  const path = await openRoom(host);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.getByRole("heading", { name: "Nobody is here yet" })).toBeVisible();
  await join(bo, path, "<b>Bo</b>");
  await join(chen, path, "陈");
  await join(dee, path, "Dee");
  await expect(host.getByRole("heading", { name: "3 guests are here" })).toBeVisible();
  await look(host, "bingo-lobby");

  await test.step("a card is swapped before the start", async () => {
    const dealt = await cellNames(card);
    await button(bo, /^Swap card/).tap();
    await expect.poll(() => cellNames(card)).not.toEqual(dealt);
    await look(bo, "bingo-waiting");
  });
  const cells = await cellNames(card);
  expect(new Set(cells).size).toBe(25);
  expect(cells[12]).toBe("Free");

  await button(host, "Start the round").click();
  let calls = await call(host);
  for (const page of everyone) await expect(latestBall(page)).toHaveText(calls);
  await expect(bo.getByTestId("announcer")).toContainText(calls);
  await expect(button(bo, /^Swap card/)).toHaveCount(0);
  for (const page of guests)
    for (const part of [latestBall(page), cardsOf(page), button(page, "Bingo!")])
      await expect(part).toBeInViewport({ ratio: 1 });

  await test.step("marks flash without the free cell, but a false claim is told what is missing", async () => {
    const middle = linesOf(cells)[2] ?? [];
    for (const name of middle) await cell(card, name).tap();
    await expect(bo.locator(".bingo-card.complete")).toBeVisible();
    await button(bo, "Bingo!").tap();
    const refusal = bo.getByRole("alert").filter({ hasText: "still needs" });
    await expect(refusal).toBeVisible();
    const named = (await refusal.innerText()).replaceAll("\xa0", " ").match(/[BINGO] \d+/g);
    const open = linesOf(cells).map((line) => line.filter((name) => !calls.includes(name)).sort());
    expect(open).toContainEqual(named?.sort());
    await expect(card.locator("[data-missing]")).toHaveCount(named?.length ?? 0);
    await look(bo, "bingo-false-claim");
    for (const name of middle) await cell(card, name).tap();
    await expect(bo.locator(".bingo-card.complete")).toHaveCount(0);
  });

  const corner = cells[0] ?? "";
  await test.step("a tap shows while the server is dead, and nothing is lost", async () => {
    await cell(card, "Free").tap();
    calls = await call(host);
    await server.kill();
    for (const page of everyone) await expect(offlineBar(page)).toBeVisible();
    await cell(card, corner).tap();
    expect(await cellNames(card, true)).toEqual([corner, "Free"]);
    await server.start();
    for (const page of everyone) await expect(offlineBar(page)).toBeHidden();
    const before = calls;
    calls = await call(host);
    expect(calls.slice(0, -1)).toEqual(before);
    for (const page of guests) await expect(callList(page)).toHaveText(calls);
  });

  await test.step("a reload keeps the card and its marks", async () => {
    // A socket's requests are handled in order, so the marks are on disk once this is heard.
    await bo.getByRole("textbox", { name: "Message" }).fill("Back again");
    await bo.keyboard.press("Enter");
    await expect(host.getByText("1 new")).toBeVisible();
    await section(host, "Chat");
    await expect(host.getByRole("log")).toContainText("Back again");
    await bo.reload();
    await expect(callList(bo)).toHaveText(calls);
    expect(await cellNames(card)).toEqual(cells);
    expect(await cellNames(card, true)).toEqual([corner, "Free"]);
    await cell(card, corner).tap();
  });

  const winningLine = () =>
    linesOf(cells).find((line) => line.every((name) => calls.includes(name)));
  while (!winningLine()) calls = await call(host);
  for (const name of winningLine() ?? []) await cell(card, name).tap();
  await expect(button(bo, "Bingo!")).toHaveClass(/ready/);
  await expect(host.locator(".bingo-board [data-called]")).toHaveCount(calls.length);
  await host.getByText("Order of calls").click();
  await look(host, "bingo-calling");
  await look(bo, "bingo-complete");
  await look(dee, "bingo-narrow");

  await button(bo, "Bingo!").tap();
  await expect(bo.getByRole("heading", { name: "You win!" })).toBeInViewport();
  for (const page of [host, chen, dee]) {
    await expect(page.getByRole("heading", { name: "<b>Bo</b> wins!" })).toBeInViewport();
    const shown = page.getByRole("table", { name: /winning card/ }).getByRole("img");
    await expect(shown).toHaveText(cells.map((name) => name.replace(/\D/g, "")));
    await expect(shown.and(page.locator("[data-winning]"))).toHaveCount(5);
  }
  await look(host, "bingo-won");
  await look(chen, "bingo-won-phone");

  await button(host, "Next round").click();
  for (const page of guests) await expect(page.locator(".bingo-heading")).toContainText("Round 2");
  await expect.poll(() => cellNames(card, true)).toEqual([]);
  expect(await cellNames(card)).toEqual(cells);
  await button(host, "Start the round").click();
  calls = await call(host);
  for (const page of guests) await expect(callList(page)).toHaveText(calls);
});

test("the timed caller calls by itself, and holds while paused", async ({ open, server }) => {
  const host = await open("phone", { colorScheme: "dark" });
  await host.goto("/new/bingo");
  await host.getByRole("radio", { name: "On a timer" }).check();
  await look(host, "bingo-setup-phone");
  const path = await openRoom(host, { "Pattern to win": "Letter X", "Seconds between balls": "3" });
  await look(host, "bingo-lobby-phone");
  await button(host, "Start the round").click();
  await expect(latestBall(host)).toBeVisible();
  await button(host, "Pause").click();
  await expect(button(host, "Resume")).toBeVisible();
  const held = await callList(host).allTextContents();
  await look(host, "bingo-paused-phone");

  // A second room at the same pace is the clock: by its second ball, a running caller has called.
  const other = await open("desktop");
  await openRoom(other, { Calling: "On a timer", "Seconds between balls": "3" });
  await server.kill();
  await server.start();
  await button(other, "Start the round").click();
  await expect(callList(other).nth(1)).toBeAttached();

  const watcher = await open("desktop", { colorScheme: "dark" });
  await watcher.goto(path);
  await watcher.getByRole("link", { name: "Just watch" }).click();
  await expect(watcher.locator(".bingo-status")).toHaveText("Paused");
  await expect(
    watcher.getByRole("region", { name: "The caller" }).getByText("Letter X"),
  ).toBeVisible();
  await expect(callList(watcher)).toHaveText(held);
  await look(watcher, "bingo-watcher");

  await button(host, "Resume").click();
  await expect(callList(watcher).nth(held.length)).toBeAttached();
});

test("six cards work by thumb and by keyboard", async ({ open }) => {
  const host = await open("desktop");
  await host.goto("/new/bingo");
  await expect(button(host, "Open the room")).toBeVisible();
  await look(host, "bingo-setup");
  const path = await openRoom(host, {
    "Cards for each guest": "6",
    "Pattern to win": "Four corners",
  });
  const phone = await open("phone");
  const laptop = await open("desktop", { colorScheme: "dark" });
  await join(phone, path, "Bo");
  await join(laptop, path, "Chen");
  await button(host, "Start the round").click();
  for (let ball = 0; ball < 5; ball++) await call(host);

  await expect(callList(phone)).toHaveCount(5);
  await expect(cardsOf(phone)).toHaveCount(6);
  const last = cardsOf(phone).last();
  for (const part of [latestBall(phone), last]) await expect(part).toBeInViewport({ ratio: 1 });
  for (const index of [0, 4, 20]) await last.getByRole("button").nth(index).tap();
  await expect(phone.getByText("1 to go")).toBeVisible();
  await look(phone, "bingo-six-phone");
  await button(phone, "Large type").tap();
  await last.getByRole("button").last().tap();
  await expect(phone.getByText("Complete!", { exact: true })).toBeVisible();
  await expect(latestBall(phone)).toBeInViewport({ ratio: 1 });
  await shot(phone, "bingo-large-type");

  const first = cardsOf(laptop).first();
  await first.getByRole("button").first().focus();
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "Space", "Tab"])
    await laptop.keyboard.press(key);
  expect(await cellNames(first, true)).toEqual([(await cellNames(first))[6]]);
  await expect(cardsOf(laptop).nth(1).getByRole("button").first()).toBeFocused();
  await look(laptop, "bingo-six-desktop");
});

test("a late guest is told why, and can claim in the next round", async ({ open }) => {
  const host = await open("desktop");
  const path = await openRoom(host);
  await button(host, "Start the round").click();
  await call(host);
  const calls = await call(host);

  const late = await open("narrow");
  await late.goto(path);
  await expect(late.getByText("This round has begun.")).toBeVisible();
  await look(late, "bingo-door");
  await join(late, path, "Dee");
  await expect(late.getByText("You came after the first ball")).toBeVisible();
  await expect(callList(late)).toHaveText(calls);
  await expect(button(late, "Bingo!")).toHaveCount(0);
  await look(late, "bingo-late");

  await confirmed(host, "End round");
  await button(late, "Check the draw").tap();
  await expect(late.getByRole("dialog")).toContainText("The draw checks out");
  await expect(late.getByRole("dialog")).toContainText("Card 1, after call 2");
  await button(late, "Close").tap();
  await button(host, "Next round").click();
  await button(host, "Start the round").click();
  await expect(button(late, "Bingo!")).toBeVisible();
  await expect(late.getByText("You came after the first ball")).toBeHidden();
});
