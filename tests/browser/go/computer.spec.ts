import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, heading, movesListed, pass, point, seat, select, stones } from "./players";

const YOUR_MOVE = "Your move";

/** The third way to play must not make the form longer. */
async function expectOneRow(page: Page): Promise<void> {
  const heightOf = async (index: number) =>
    (await page.locator(".segments").nth(index).boundingBox())?.height;
  expect(await heightOf(0)).toBe(await heightOf(1));
}

async function start(page: Page, level: string): Promise<void> {
  await page.goto("/new/go");
  for (const name of ["Computer", "9×9", "Black"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await select(page, "Strength").selectOption(level);
  await page.getByLabel("Your name").fill("Aki");
  await expectOneRow(page);
  await expectAccessible(page);
  await expectLaidOut(page, "computer");
  await shot(page, `computer-setup-${page.viewportSize()?.width}`);
  await button(page, "Create the game").click();
  await expect(heading(page, YOUR_MOVE)).toBeVisible();
}

/** Makes a move, and waits for the answer or the count. Returns false at the count. */
async function exchange(page: Page, move: () => Promise<void>): Promise<boolean> {
  const before = await movesListed(page).count();
  await move();
  const count = button(page, "Accept score");
  await expect(
    movesListed(page)
      .nth(before + 1)
      .or(count)
      .first(),
  ).toBeAttached();
  await expect(heading(page, YOUR_MOVE).or(count)).toBeVisible();
  return !(await count.isVisible());
}

test("a beginner plays GNU Go on 9×9 to a count, and starts a rematch", async ({ open }) => {
  test.slow();
  const page = await open("desktop");
  await start(page, "Level 1 · first games");
  await expect(seat(page, "white")).toContainText("Computer");
  await exchange(page, () => point(page, "A1"));
  await button(page, "Undo").click();
  await expect(movesListed(page)).toHaveCount(0);

  // A wall down the middle. A point with a white stone beside it is left, since it may be illegal.
  for (const row of [5, 4, 6, 3, 7, 2, 8, 1, 9]) {
    const white = await stones(page, "[data-look=solid][data-color=white]");
    const isFree = ([at, left]: string[]) => !white.some((it) => it === at || it === left);
    const at = ["ED", "DC"].map((pair) => [...pair].map((it) => it + row)).find(isFree)?.[0];
    if (at) await exchange(page, () => point(page, at));
  }
  await shot(page, "computer-game");
  while (await exchange(page, () => pass(page)));
  await expect(seat(page, "white")).toContainText("accepted", { ignoreCase: true });
  await expectAccessible(page);
  await shot(page, "computer-count");
  await button(page, "Accept score").click();
  await expect(heading(page, /wins by [\d.]+ point/)).toBeVisible();

  await button(page, "Rematch").click();
  await expect(seat(page, "black")).toContainText("Computer");
  await expect(movesListed(page)).toHaveCount(1);
  await page.goto("/");
  await expect(page.getByText("Against the computer, level 1")).toHaveCount(2);
  await page.goto("/me");
  await expect(page.getByText("Wins against the computer")).toBeVisible();
  await shot(page, "computer-record");
});

test("the choice fits the narrowest phone in each language", async ({ open }) => {
  for (const [locale, name] of [
    ["ja-JP", "コンピューター"],
    ["zh-CN", "电脑"],
  ]) {
    const page = await open("narrow", { locale });
    await page.goto("/new/go");
    await page.getByRole("radio", { name }).check();
    await expectLaidOut(page, "computer");
    await expectOneRow(page);
    await shot(page, `computer-setup-${locale}`);
  }
  const page = await open("narrow");
  await start(page, "Level 10 · full strength");
  await expectLaidOut(page, "computer");
  await shot(page, "computer-phone");
});

test.describe("with no engine", () => {
  test.use({ serverFlags: ["--go-engine=none"] });

  test("the choice says how to get one", async ({ open }) => {
    const page = await open("phone");
    await page.goto("/new/go");
    await page.getByRole("radio", { name: "Computer" }).check();
    await expect(page.getByText("apt install gnugo")).toBeVisible();
    await page.getByLabel("Your name").fill("Aki");
    await button(page, "Create the game").click();
    await expect(page.getByRole("alert").filter({ hasText: "no Go engine" })).toBeVisible();
  });
});
