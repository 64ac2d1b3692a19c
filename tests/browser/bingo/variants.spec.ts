import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { settleLayout } from "../harness/layout";
import { enter, openWith, start } from "./host";
import { button, cardsOf, cell, cellNames, join, latestBall } from "./players";

// A real cage lets each test choose its balls.
test.use({ serverFlags: ["--no-rate-limits"] });

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** At each size, all that the big screen shows is on it. */
async function expectOneScreenful(screen: Page, name: string): Promise<void> {
  for (const size of PROJECTORS) {
    await screen.setViewportSize(size);
    await settleLayout(screen);
    await shot(screen, `screen-${name}-${size.width}`);
    const overflow = await screen.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".bingo-screen")].map(
        (box) => box.scrollHeight - innerHeight + box.scrollWidth - innerWidth,
      ),
    );
    expect(overflow, `${name} at ${size.width}`).toEqual([0, 0]);
  }
}

const numbersOf = (names: string[]) => names.map((name) => name.replace(/\D/g, "")).filter(Boolean);

test("a 90-ball strip wins two prizes in turn, on a phone and the big screen", async ({ open }) => {
  const host = await open("desktop");
  const prizes = [
    { pattern: "line", label: "A box of <b>chocolates</b>" },
    { pattern: "blackout", label: "The hamper" },
  ];
  const path = await openWith(host, { variant: "90", cards: 6, cage: true, prizes });
  const phone = await open("phone");
  const screen = await open("desktop", { insecure: true });
  await join(phone, path, "Bo");
  await screen.goto(`${path}/screen`);
  await expect(screen.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expectOneScreenful(screen, "lobby");
  expect(new Set(await cellNames(cardsOf(phone))).size).toBe(90);

  await start(host);
  await button(screen, "Nicknames").click();
  const ticket = cardsOf(phone).first();
  const numbers = await cellNames(ticket);
  await enter(host, numbers.slice(0, 5));
  for (const number of numbers.slice(0, 5)) await cell(ticket, number).tap();
  await expect(screen.locator(".bingo-board [data-called]")).toHaveCount(5);
  await expect(screen.locator(".bingo-nickname")).toBeVisible();
  await expectOneScreenful(screen, "90");
  await expectAccessible(screen);
  await shot(phone, "bingo-90");
  await button(phone, "Bingo!").tap();
  await expect(screen.getByRole("heading", { name: "Bo wins!" })).toBeVisible();
  await expect(screen.getByText("A box of <b>chocolates</b>", { exact: true })).toBeVisible();

  await enter(host, numbers.slice(5));
  await expect(latestBall(screen)).toHaveText(numbers.slice(-1));
  await button(phone, "Bingo!").tap();
  await expect(phone.getByRole("region", { name: "Tonight’s winners" })).toContainText("2 wins");
  await expectOneScreenful(screen, "won");
  await shot(phone, "bingo-90-won");
  await expectAccessible(phone);
  await button(host, "Next round").click();
  await expect(screen.getByRole("main").getByText("Round 2")).toBeVisible();
  await expectOneScreenful(screen, "between");
});

test("long words fit a narrow phone, and are marked automatically", async ({ open }) => {
  const words = `Internationalisation,Synergy,You’re on mute,Can everybody see my screen now?,🐙,🎂,
    寿司と天ぷら,Circle back,Low-hanging fruit,Bandwidth,WOMBAT,Deep dive,Stakeholder,Go,Roadmap,
    Paradigm shift,Alignment,Next slide please,Quick win,Offline,Agile,Touch base,Pivot,Leverage,Ping`
    .split(",")
    .map((word) => word.trim());
  const host = await open("desktop");
  const settings = { variant: "words", words, free_center: false, auto_mark: true, cage: true };
  const path = await openWith(host, settings);
  const phone = await open("narrow");
  const screen = await open("desktop");
  await phone.goto(path);
  await phone.getByLabel("Your name").fill("Dee");
  await button(phone, "Get my card").tap();
  await screen.goto(`${path}/screen`);
  const cells = phone.getByRole("table", { name: "Card 1" }).getByRole("img");
  await expect(cells).toHaveCount(25);
  const spilt = await cells.evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight),
  );
  expect(spilt).toHaveLength(0);

  await start(host);
  const row = (await cells.allTextContents()).slice(0, 5);
  await enter(host, row);
  await expect(cells.and(phone.locator("[data-marked]"))).toHaveText(row);
  await expect(latestBall(screen)).toHaveText(row.slice(-1));
  await expectOneScreenful(screen, "words");
  await shot(phone, "bingo-words");
  await expectAccessible(phone);
  await button(phone, "Bingo!").tap();
  await expect(screen.getByRole("heading", { name: "Dee wins!" })).toBeVisible();
  await expectOneScreenful(screen, "words-won");
});

test("a guest is told of a missed ball, a ball taken back and a wait", async ({ open }) => {
  const host = await open("desktop");
  const rules = { needs_latest_ball: true, false_claim_ms: 60_000, winners_per_prize: 2 };
  const prizes = [{ pattern: "four_corners" }];
  const path = await openWith(host, { variant: "80", cage: true, prizes, ...rules });
  const [bo, chen] = [await open("phone"), await open("narrow")];
  await join(bo, path, "Bo");
  await join(chen, path, "Chen");
  await start(host);

  await button(chen, "Bingo!").tap();
  await expect(button(chen, /^Wait \d+ s$/)).toBeDisabled();
  await shot(chen, "bingo-wait");

  const names = await cellNames(cardsOf(bo));
  const corners = names.filter((_, at) => [0, 3, 12, 15].includes(at));
  await enter(host, numbersOf([...corners, ...names.slice(1, 2)]));
  for (const name of corners) await cell(cardsOf(bo), name).tap();
  await expect(bo.getByText("Missed", { exact: true })).toBeVisible();
  await button(host, /^Take back/).click();
  await expect(bo.getByText(`${names[1]} was taken back.`)).toBeVisible();
  await expect(button(bo, "Bingo!")).toHaveClass(/ready/);
  await button(bo, "Bingo!").tap();
  await expect(bo.getByText("A winner!")).toBeVisible();
  await enter(host, names.slice(2, 3));
  await expect(chen.locator(".bingo-status")).toHaveText("1 of 2 winners so far");
  await shot(bo, "bingo-80");
});

test("a speed round leaves no ball out, and four corners skips three columns", async ({ open }) => {
  const [host, phone] = [await open("desktop"), await open("phone")];
  await join(phone, await openWith(host, { variant: "30", cards: 3 }), "Bo");
  await start(host);
  await expect(phone.getByText("0 of 30")).toBeVisible();
  expect(await cellNames(cardsOf(phone))).toHaveLength(27);
  await shot(phone, "bingo-30");

  const prizes = [{ pattern: "four_corners" }];
  await join(phone, await openWith(host, { prizes, skip_columns: true }), "Bo");
  await start(host);
  await expect(phone.getByText("0 of 30")).toBeVisible();
  await expect(phone.locator(".bingo-board [data-skipped]")).toHaveCount(45);
  await shot(phone, "bingo-skipped");
});
