import { expect, expectAccessible, type Page, shot, test } from "../harness";
import {
  board,
  button,
  byoYomi,
  clock,
  create,
  expectClocksFit,
  heading,
  pasteRecord,
  playOut,
  point,
  seat,
  select,
  sit,
} from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const LONG_NAME = "<b>柯洁</b> Wolfeschlegelsteinhau";

for (const [colorScheme, small] of [
  ["light", "phone"],
  ["dark", "narrow"],
] as const) {
  test(`every screen is accessible: ${colorScheme}, desktop and ${small}`, async ({ open }) => {
    test.slow();
    const desktop = await open("desktop", { colorScheme });
    const phone = await open(small, { colorScheme });
    const check = async (page: Page, name: string) => {
      await expectAccessible(page);
      await shot(page, `go-${name}-${page === phone ? small : "desktop"}-${colorScheme}`);
    };
    const [host, guest] = colorScheme === "light" ? [desktop, phone] : [phone, desktop];

    for (const page of [desktop, phone]) {
      await page.goto("/new/go");
      await expect(button(page, "Create the game")).toBeVisible();
      await check(page, "setup");
    }
    const path = await create(host, 19, "Japanese", () => byoYomi(host, 90, 5, 30));
    await check(host, "waiting");
    await guest.goto(path);
    await expect(heading(guest, /invites you/)).toBeVisible();
    await check(guest, "invited");

    await sit(guest, path, LONG_NAME);
    await expect(seat(host, "white")).toContainText(LONG_NAME);
    await playOut(host, guest, "Q16 D4 Q3 D16 C3 C4 D3 E3 E2 F3 R10 R17 R16 Q17");
    await check(phone, "playing");
    await phone.evaluate(() => scrollTo(0, 0));
    for (const part of [seat(phone, "black"), board(phone), button(phone, "Resign")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    if (phone === guest) await playOut(host, guest, "P17");
    await point(phone, "P18");
    await expect(button(phone, "Play P18")).toBeVisible();
    await check(phone, "aiming");
    await check(desktop, "playing");
  });
}

test("the set-up form sends the terms that the guest is shown", async ({ open }) => {
  const host = await open("desktop");
  const guest = await open("phone");
  await host.goto("/new/go");
  await host.getByRole("radio", { name: "Other" }).check();
  await host.getByLabel("Lines each way").fill("25");
  await host.getByRole("radio", { name: "White" }).check();
  await host.getByRole("combobox", { name: "Rules" }).selectOption("Chinese");
  await expect(host.getByLabel("Komi")).toHaveValue("7.5");
  await host.getByLabel("Komi").fill("0");
  await host.getByLabel("Your name").fill("Aki");
  await button(host, "Create the game").click();
  await guest.goto(new URL(await host.getByLabel("Invitation link").inputValue()).pathname);
  await expect(guest.getByRole("definition")).toHaveText([
    "25×25",
    "Chinese",
    "0",
    "No clock",
    "Black",
  ]);
  await guest.getByRole("link", { name: "Just watch" }).tap();
  await expect(heading(guest, /Aki.* is waiting for an opponent/)).toBeVisible();
  await expect(button(guest, "Take the seat")).toHaveCount(0);
});

test("a Canadian clock fits a seat 320 px wide", async ({ open }) => {
  const page = await open("narrow");
  for (const minutes of ["45", "120"]) {
    await page.goto("/new/go");
    await page.getByRole("radio", { name: "At this screen" }).check();
    await select(page, "Clock").selectOption("Canadian");
    await page.getByLabel("Main time (min)").fill(minutes);
    await page.getByLabel("Period (min)").fill("10");
    await page.getByLabel("Stones").fill("25");
    await button(page, "Create the game").click();
    await point(page, "K10");
    await button(page, "Play K10").tap();
    await expect(clock(page, "white")).toHaveAttribute("data-running", "true");
    await shot(page, `go-canadian-${minutes}`);
    await expectClocksFit(page);
  }
});

test("a phone shows four lines of a record's comment with the whole board", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await pasteRecord(page, `(;SZ[19]C[${"Black takes the corner. ".repeat(30)}];B[pd];W[dp])`);
  const comment = page.getByRole("region", { name: "Comment" });
  for (const viewport of [
    { width: 390, height: 720 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(page.locator(".study-board")).toBeInViewport({ ratio: 1 });
    await shot(page, `study-comment-${viewport.width}`);
    const [box, bar] = [
      await comment.boundingBox(),
      await page.locator(".study-finish").boundingBox(),
    ];
    const line = await comment.evaluate((text) =>
      Number.parseFloat(getComputedStyle(text).lineHeight),
    );
    const shown = Math.min(box?.height ?? 0, (bar?.y ?? 0) - (box?.y ?? 0));
    expect(shown / line).toBeGreaterThan(4.5);
  }
  await expectAccessible(page);
});
