import { expect, type Page, test } from "../harness";
import { checkCard, enter, makePaper, openWith, printedOn, start } from "./host";
import { button, cardsOf, cell, cellNames, join } from "./players";
import { atSizes, HANDHELD, LAPTOP, LONG_LABEL, NARROW, PHONE, SIDEWAYS, WORDS } from "./sizes";

test.use({ serverFlags: ["--no-rate-limits"] });

const prizes = [
  { pattern: "line", label: LONG_LABEL },
  { pattern: "blackout", label: "Ham" },
];

const topOfCards = (page: Page) =>
  page.locator(".bingo-cards").evaluate((cards) => cards.getBoundingClientRect().top + scrollY);

test("a long prize label shows whole on a guest's page, and moves no card", async ({ open }) => {
  const [host, guest] = [await open("phone"), await open("phone")];
  const corners = { pattern: "four_corners", label: "Ham" };
  const path = await openWith(host, { cage: true, prizes: [prizes[0], corners] });
  await guest.goto(path);
  await guest.getByLabel("Your name").waitFor();
  await atSizes(guest, "join", [NARROW]);
  await join(guest, path, "Bo");
  await atSizes(guest, "lobby", [NARROW]);
  await start(host);
  const row = (await cellNames(cardsOf(guest))).slice(0, 5);
  await enter(
    host,
    row.map((name) => name.slice(2)),
  );
  for (const name of row) await cell(cardsOf(guest), name).press("Enter");
  await atSizes(guest, "label", HANDHELD, async () => {
    await expect(guest.locator(".bingo-caller").getByText(LONG_LABEL)).toBeInViewport({ ratio: 1 });
    await expect(guest.locator(".bingo-recent li").first()).toBeInViewport({ ratio: 1 });
  });
  await atSizes(host, "desk", [...HANDHELD, LAPTOP]);

  const before = await topOfCards(guest);
  await button(guest, "Bingo!").tap();
  await expect(guest.locator(".bingo-card.won")).toBeVisible();
  await atSizes(guest, "first-prize", [NARROW, PHONE]);
  expect(await topOfCards(guest)).toBe(before);

  const rest = (await cellNames(cardsOf(guest))).filter((_, at) => at === 20 || at === 24);
  await enter(
    host,
    rest.map((name) => name.slice(2)),
  );
  for (const name of rest) await cell(cardsOf(guest), name).press("Enter");
  await button(guest, "Bingo!").press("Enter");
  await guest.locator(".bingo-celebration").waitFor();
  await atSizes(guest, "won", [NARROW, SIDEWAYS]);
  await atSizes(host, "desk-won", [NARROW]);
});

test("a guest who arrives does not move the host's Start button", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  const path = await openWith(host, {});
  const tops = async () => {
    const found: number[] = [];
    await atSizes(host, "desk-lobby", [...HANDHELD, LAPTOP], async () => {
      const start = button(host, "Start the round");
      found.push(await start.evaluate((start) => start.getBoundingClientRect().top + scrollY));
    });
    return found;
  };
  await expect(host.getByRole("heading", { name: "Nobody is here yet" })).toBeVisible();
  const before = await tops();
  await join(guest, path, "Bo");
  await expect(host.getByRole("heading", { name: "1 guest is here" })).toBeVisible();
  expect(await tops()).toEqual(before);
});

test("all six tickets of a strip are in sight, clear of the Bingo button", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  const path = await openWith(host, { variant: "90", cards: 6, cage: true, prizes });
  await join(guest, path, "Bo");
  await start(host);
  const numbers = (await cellNames(cardsOf(guest).first())).slice(0, 4);
  await enter(host, numbers);
  for (const number of numbers) await cell(cardsOf(guest).first(), number).press("Enter");
  for (const [width, height] of [PHONE, SIDEWAYS, LAPTOP]) {
    await guest.setViewportSize({ width, height });
    await guest.goto(path);
    await expect(cardsOf(guest)).toHaveCount(6);
    await expect(guest.locator(".bingo-cell")).toHaveCount(90);
    await atSizes(guest, "strip", [[width, height]]);
    const covered = () =>
      guest.locator(".bingo-cell").evaluateAll((cells) =>
        cells.flatMap((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          const onTop = document.elementFromPoint(x + width / 2, y + height - 2);
          return onTop === cell ? [] : cell.ariaLabel;
        }),
      );
    await expect.poll(covered, `numbers out of reach at ${width} px`).toEqual([]);
  }
});

test("a long word breaks with a hyphen, on a card and on paper", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("narrow")];
  const settings = { variant: "words", words: WORDS, free_center: false, cage: true, prizes };
  await join(guest, await openWith(host, settings), "Bo");
  await makePaper(host, 6);
  await host.getByRole("radio", { name: "6", exact: true }).check();
  await expect(host.locator(".paper-sheet")).toHaveCount(1);
  expect((await printedOn(host, 2)).join("|")).toMatch(/Inter\w*-\|(\w+-\|)*\w*tion/);
  await host.getByRole("link", { name: /^Back/ }).click();
  await start(host);
  await enter(host, ["Synergy", "Donaudampfschifffahrt"]);
  await expect(guest.locator(".bingo-latest")).toContainText("Donaudampfschifffahrt");
  await atSizes(guest, "words", [NARROW, SIDEWAYS]);
  await button(guest, "Large type").tap();
  await atSizes(guest, "words-large", [NARROW]);
});

test("Save is in sight, and the host's forms fit a small phone", async ({ open }) => {
  const host = await open("narrow");
  await host.goto("/new/bingo");
  await host.getByText("House rules").click();
  await atSizes(host, "setup", [NARROW]);
  await button(host, /^More patterns/).click();
  await host.getByRole("radio", { name: /^Draw/ }).waitFor();
  await atSizes(host, "gallery", [NARROW]);
  await host.getByRole("radio", { name: /^Draw/ }).check();
  await atSizes(host, "editor", [NARROW]);

  await openWith(host, { variant: "words", words: WORDS, prizes });
  await atSizes(host, "desk-lobby", [NARROW, SIDEWAYS]);
  await button(host, "Change the game").click();
  const save = host.getByRole("dialog").getByRole("button", { name: /^Save/ });
  await save.waitFor();
  await atSizes(host, "settings", [LAPTOP, SIDEWAYS, NARROW], () =>
    expect(save).toBeInViewport({ ratio: 1 }),
  );
  await save.click();
  await makePaper(host, 2);
  await atSizes(host, "print", [NARROW]);
  await host.getByRole("link", { name: /^Back/ }).click();
  await start(host);
  await button(host, /^Check a paper card/).click();
  await checkCard(host, 1);
  await host.getByRole("dialog").getByRole("table").waitFor();
  await atSizes(host, "check", [NARROW, LAPTOP]);
});

for (const locale of ["ja-JP", "zh-CN"]) {
  test(`several cards and a long label fit a phone in ${locale}`, async ({ open }) => {
    const [host, guest] = [await open("desktop"), await open("narrow", { locale })];
    const label = "駅前商店街の商品券と温泉旅館のペア宿泊券".repeat(2);
    const path = await openWith(host, { cards: 4, prizes: [{ pattern: "four_corners", label }] });
    await guest.goto(path);
    await guest.getByRole("textbox").fill("Bo");
    await guest.keyboard.press("Enter");
    await expect(cardsOf(guest)).toHaveCount(4);
    await atSizes(guest, `lobby-${locale}`, [NARROW]);
    await start(host);
    await guest.locator(".bingo-claim").waitFor();
    await atSizes(guest, `cards-${locale}`, [NARROW, SIDEWAYS]);
  });
}
