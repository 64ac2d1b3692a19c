import { expect, expectAccessible, shot, test } from "./harness";

for (const [locale, lang, title, noRoom] of [
  ["ja-JP", "ja", "さあ、ひと勝負。", "ルームが見つかりません"],
  ["zh-TW", "zh-Hans", "请坐，来一局。", "找不到房间"],
] as const) {
  test(`${locale} gets its language, with no English first`, async ({ open }) => {
    const page = await open("desktop", { locale, colorScheme: lang === "ja" ? "light" : "dark" });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector("h1")?.textContent?.match(/Pull up|No such/))
          throw new Error("English was drawn");
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await shot(page, `home-${lang}`);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("/r/ZZZZZZ");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(noRoom);
    await expectAccessible(page);
    await shot(page, `no-room-${lang}`);
  });
}

test("the language and the theme can be switched, and are remembered", async ({ open }) => {
  const page = await open("phone", { locale: "de-DE", colorScheme: "dark" });
  const root = page.locator("html");
  await page.goto("/");
  await page.getByRole("button", { name: "Dark theme", pressed: true }).tap();
  await page.getByRole("combobox", { name: "Language" }).selectOption("日本語");
  await page.reload();
  await expect(page.getByRole("heading", { name: "さあ、ひと勝負。" })).toBeVisible();
  await expect(root).toHaveCSS("color-scheme", "light");
  await page.getByRole("button", { name: "ダークテーマ" }).tap();
  await expect(root).toHaveCSS("color-scheme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveCSS("color-scheme", "light");
});

test("a new page starts at the top with the focus; back and reload keep the place", async ({
  open,
}) => {
  const page = await open("narrow");
  const place = () => page.evaluate(() => Math.round(scrollY));
  await page.goto("/");
  const link = page.getByRole("link", { name: "Play Nim" });
  await link.focus();
  const left = await place();
  expect(left).toBeGreaterThan(0);
  await link.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  expect(await place()).toBe(0);
  await page.goBack();
  await expect.poll(place).toBe(left);
  await page.reload();
  await expect.poll(place).toBe(left);
});

test("code that an upgrade has taken away leads to a reload", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/");
  await page.route("**/assets/{me,zh}-*.js", (route) => route.fulfill({ status: 404 }));
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect(page.getByText("That language did not load")).toBeVisible();
  await page.getByRole("link", { name: "My page" }).tap();
  const reload = page.getByRole("button", { name: "Reload" });
  await expect(reload).toBeVisible();
  await page.unrouteAll();
  await reload.tap();
  await expect(page.getByRole("heading", { name: "个人主页" })).toBeVisible();
});
