import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { action, button, moves, stone, yourTurn } from "./players";

const viewport = { width: 390, height: 720 };

/** The buttons and links in the page's body that are too small for a finger. */
async function smallControls(page: Page): Promise<string[]> {
  return page
    .locator("main :is(a, button)")
    .evaluateAll((controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((control) => control.ariaLabel ?? control.textContent ?? ""),
    );
}

async function expectInSight(page: Page, selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    await expect(page.locator(selector), selector).toBeInViewport({ ratio: 0.99 });
  }
}

for (const [locale, hint, why] of [
  ["en-US", "Hint", "Show why"],
  ["ja-JP", "ヒント", "しくみを見る"],
  ["zh-CN", "提示", "查看原理"],
] as const) {
  test(`the heaps and the coach share a phone's screen, in ${locale}`, async ({ open }) => {
    const page = await open("phone", { viewport, locale });
    // The tallest that Three heaps can deal.
    await page.goto("/new/nim?heaps=13-14-15");
    await button(page, why).tap();
    await expectInSight(page, [".nim-heaps", ".nim-actions", ".nim-verdict", ".nim-columns"]);
    await button(page, hint).tap();
    await expect(page.locator(".nim-stepper")).toBeVisible();
    await expectInSight(page, [".nim-heaps", ".nim-actions", ".nim-verdict", ".nim-columns"]);
    expect(await smallControls(page)).toEqual([]);
    await shot(page, `nim-phone-coach-${locale}`);
  });
}

test("a hint is brought into sight", async ({ open }) => {
  const page = await open("phone", { viewport });
  await page.goto("/new/nim?heaps=7-11-14");
  await expectInSight(page, [".nim-status", ".nim-heaps", ".nim-coach .row"]);
  await button(page, "Hint").tap();
  await expectInSight(page, [".nim-heaps", ".nim-stepper", ".nim-advice"]);
});

test("stepping through a game moves no button, and outlasts a reload", async ({ open }) => {
  const page = await open("narrow");
  await page.goto("/new/nim?heaps=2-3&level=perfect");
  await stone(page, 2, "A").tap();
  await action(page, "Take 2 stones").tap();
  await expect(moves(page)).toHaveCount(2);
  await stone(page, 1, "B").tap();
  await action(page, "Take 1 stone").tap();
  await button(page, "Previous move").waitFor();
  await shot(page, "nim-narrow-lost");

  const place = () =>
    button(page, "Previous move").evaluate((control: HTMLElement) => {
      // From the top of the page, and without the shift of a pressed button.
      let top = 0;
      for (let at = control; at; at = at.offsetParent as HTMLElement) top += at.offsetTop;
      return top;
    });
  const before = await place();
  for (const name of ["Move 3 of 3", "Move 2 of 3", "Move 1 gave it away"]) {
    await button(page, "Previous move").tap();
    await expect(page.getByRole("heading", { name })).toBeVisible();
    expect(await place(), name).toBe(before);
  }
  await button(page, "Show why").tap();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Move 1 gave it away" })).toBeVisible();
  await expect(button(page, "Hide why")).toBeVisible();
  await shot(page, "nim-narrow-lesson");
  await expectAccessible(page);
});

test("the set-up and a class's link outlast a reload and Back", async ({ open }) => {
  const page = await open("phone", { viewport });
  const radio = (name: string) => page.getByRole("radio", { name });
  await page.goto("/new/nim");
  await radio("Your own").check();
  await page.getByLabel("Heap B").fill("12");
  await radio("Perfect").check();
  await page.reload();
  await page.getByRole("link", { name: "All games" }).tap();
  await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Heap B")).toHaveValue("12");
  await expect(radio("Perfect")).toBeChecked();
  await shot(page, "nim-phone-setup");

  await radio("Three heaps").check();
  await button(page, "Link for a class").tap();
  await page.getByRole("dialog").getByRole("switch", { name: "Allow hints" }).uncheck();
  const link = page.getByLabel("Class link", { exact: true });
  const shown = await link.inputValue();
  await page.reload();
  await expect(link).toHaveValue(shown);
  await shot(page, "nim-phone-class-link");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "Start the game").tap();
  await expect(yourTurn(page)).toBeVisible();
  await expect(page.locator(".badge", { hasText: "Perfect" })).toBeVisible();
  await shot(page, "nim-phone-start");
});

test("on its side, a phone shows the stones beside the button that takes them", async ({
  open,
}) => {
  const page = await open("phone", { viewport: { width: 844, height: 390 } });
  await page.goto("/new/nim?heaps=3-5-7");
  await expect(stone(page, 1, "C")).toBeInViewport({ ratio: 1 });
  await stone(page, 2, "C").tap();
  await expect(page.locator(".nim-actions .brass")).toBeInViewport({ ratio: 1 });
  await shot(page, "nim-landscape");
  await expectAccessible(page);
});
