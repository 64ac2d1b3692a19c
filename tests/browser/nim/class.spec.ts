import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { button, heaps, moves, stone, yourTurn } from "./players";

const figures = (page: Page) => page.locator(".nim-record dd");

test("a teacher's link starts one game for each pupil", async ({ open }) => {
  const teacher = await open("desktop");
  await teacher.goto("/new/nim");
  await teacher.getByRole("radio", { name: "Your own" }).check();
  await button(teacher, "Remove a heap").click();
  await teacher.getByLabel("Heap A").fill("100");
  await button(teacher, "Link for a class").click();
  await expect(teacher.getByRole("alert")).toHaveText("A heap holds 1 to 99 stones.");
  await expect(teacher.getByLabel("Heap A")).toBeFocused();
  await teacher.getByLabel("Heap A").fill("１");
  await teacher.getByRole("radio", { name: "Wins" }).check();
  await teacher.getByRole("radio", { name: "Perfect" }).check();
  await shot(teacher, "nim-setup");
  await expectAccessible(teacher);
  await button(teacher, "Link for a class").click();
  await teacher.getByRole("dialog").getByRole("switch", { name: "Allow hints" }).uncheck();
  await shot(teacher, "nim-class-link");
  await expectAccessible(teacher);
  const link = new URL(await teacher.getByLabel("Class link", { exact: true }).inputValue());
  expect(link.search).toBe("?heaps=1-4&level=perfect&last_stone=wins&hints=off");

  const pupil = await open("phone");
  await pupil.goto("/");
  await pupil.goto(link.pathname + link.search);
  await expect(yourTurn(pupil)).toBeVisible();
  const room = pupil.url();
  await pupil.reload();
  await pupil.goBack();
  expect(new URL(pupil.url()).pathname).toBe("/");
  await pupil.goForward();
  await expect(yourTurn(pupil)).toBeVisible();
  expect([pupil.url(), await heaps(pupil)]).toEqual([room, [1, 4]]);
  await expect(button(pupil, "Hint")).toBeHidden();

  await stone(pupil, 3, "B").press("Enter");
  await expect(moves(pupil)).toHaveCount(2);
  await pupil.goto(link.pathname + link.search);
  await expect(moves(pupil), "scanning again goes on with the game").toHaveCount(2);
  await pupil.locator(".nim-stone button").press("Enter");
  await expect(figures(pupil)).toHaveText(["1", "1", "1", "0"]);
  await button(pupil, "Show why").tap();
  await expect(pupil.getByRole("heading", { name: "Move 1 of 3" })).toBeVisible();
  await expect(pupil.getByText("Hinted", { exact: true }), "free afterwards").toBeHidden();
  await shot(pupil, "nim-phone-review");

  await pupil.goto(link.pathname + link.search);
  await expect(yourTurn(pupil), "after the game it starts another").toBeVisible();

  await pupil.goto("/new/nim?heaps=3-400");
  await expect(pupil.getByRole("alert")).toHaveText("It must give 1 to 7 heaps of 1 to 99 stones.");
  await expectAccessible(pupil);
  await button(pupil, "Play a game of your own").tap();
  await expect(button(pupil, "Start the game")).toBeVisible();
});

test("the class link stays the same for a latecomer, until it is drawn again", async ({ open }) => {
  const teacher = await open("desktop");
  const link = teacher.getByLabel("Class link", { exact: true });
  await teacher.goto("/new/nim");
  await button(teacher, "Link for a class").click();
  await teacher.getByRole("dialog").getByRole("switch", { name: "Allow hints" }).uncheck();
  await expect(link).toHaveValue(/hints=off/);
  const first = await link.inputValue();
  await button(teacher, "Close").click();
  await button(teacher, "Link for a class").click();
  await expect(link).toHaveValue(first);
  await button(teacher, "New heaps").click();
  await expect(link).not.toHaveValue(first);

  const later = await teacher.context().newPage();
  await later.goto("/new/nim");
  await button(later, "Link for a class").click();
  await expect(later.getByLabel("Class link", { exact: true })).toHaveValue(
    await link.inputValue(),
  );
});

test("the coach hints, shows why, and finds the move that lost", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/new/nim?heaps=7-11-14&level=perfect");
  await expect(page.getByText(/marks this game as hinted/)).toBeVisible();
  await button(page, "Show why").click();
  await expect(page.getByText("Hinted", { exact: true })).toBeVisible();
  await expect(page.locator(".nim-columns tfoot td")).toHaveText([
    "2even",
    "2even",
    "3odd",
    "2even",
  ]);
  await shot(page, "nim-why");
  await expectAccessible(page);
  await stone(page, 1, "A").hover();
  await expect(page.locator(".nim-verdict")).toContainText("the computer can force a win");
  await button(page, "Hint").click();
  await expect(page.locator(".nim-advice")).toContainText("Take 2 stones from heap A.");
  await expect(page.locator(".nim-verdict")).toHaveText("This move wins.");
  await shot(page, "nim-hint");

  await stone(page, 14, "C").click();
  await expect(moves(page)).toHaveCount(2);
  await expect(page.locator(".nim-advice")).toBeHidden();
  await stone(page, 7, "A").click();
  await expect(page.getByText(/whoever faces an odd number gets the last stone/)).toBeVisible();
  await stone(page, 1, "B").click();
  await button(page, "Show my mistake").click();
  await expect(page.getByRole("heading", { name: "Move 1 gave it away" })).toBeVisible();
  expect(await heaps(page)).toEqual([7, 11, 14]);
  await expect(page.locator(".nim-stone.lifted")).toHaveCount(2);
  await expect(page.locator(".nim-stone.mistaken")).toHaveCount(14);
  await expect(figures(page)).toHaveText(["0", "0", "0", "1"]);
  await shot(page, "nim-lesson");
  await expectAccessible(page);

  await button(page, "Play again").click();
  await expect(page.getByText(/marks this game as hinted/)).toBeVisible();
  await expect(page.locator(".nim-why")).toBeHidden();
});

test("seven heaps of 99 are played on the narrowest phone, in Japanese", async ({ open }) => {
  const page = await open("narrow", { locale: "ja-JP" });
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: "カスタム" }).check();
  await shot(page, "nim-narrow-setup-ja");
  await page.goto("/new/nim?heaps=99-99-99-99-99-99-99");
  await page.locator(".nim-heap").first().locator(".nim-stone").nth(50).click({ force: true });
  await button(page, "1個増やす").click();
  const take = page.locator(".nim-actions").getByRole("button", { name: "山Aから50個取る" });
  await expect(take).toBeInViewport();
  await button(page, "しくみを見る").click();
  await expect(page.locator(".nim-columns tfoot td")).toHaveCount(7);
  await shot(page, "nim-narrow-crowded-ja");
  await expectAccessible(page);
  await take.press("Enter");
  await expect(page.locator(".nim-moves li")).toHaveCount(2);
  await expect(page.locator(".nim-moves li").first()).toContainText("山Aから50個");
  // One of the computer's winning replies empties heap A, and the keys start at the first heap with
  // stones.
  const emptiedA = (await page.locator(".nim-moves li").nth(1).innerText()).includes("山A");
  for (const key of ["ArrowDown", "PageUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  const second = emptiedA ? "山C" : "山B";
  await expect(page.locator(".nim-moves li").nth(2)).toContainText(`${second}から12個`);
});

test("21 is explained in groups of four, in Chinese", async ({ open }) => {
  const page = await open("phone", { locale: "zh-CN", colorScheme: "dark" });
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: "21" }).check();
  await button(page, "开始游戏").tap();
  await button(page, "查看原理").tap();
  await expect(page.locator(".nim-sum")).toHaveText("21 = 5 × 4 + 1");
  await expect(page.locator(".nim-verdict")).toContainText("谁就输");
  await expect(page.locator(".nim-bracket.aside[data-first]")).toHaveCount(5);
  await shot(page, "nim-phone-21-zh");
  await expectAccessible(page);
});
