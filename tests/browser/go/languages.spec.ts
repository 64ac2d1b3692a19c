import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { button, confirmed, heading, point, stone } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const LANGUAGES = [
  {
    locale: "ja-JP",
    open: "棋譜を開く",
    read: "テキストを読み込む",
    badMove: "棋譜に打てない手があります。",
    nine: "9路",
    black: "黒",
    clock: ["時間設定", "秒読み"],
    place: "E5に打つ",
    pass: "パス",
    lead: "黒が73目半リード",
    resign: "投了",
    result: "黒中押し勝ち",
    review: "一緒に検討する",
    record: "実戦の進行",
  },
  {
    locale: "zh-CN",
    open: "打开棋谱",
    read: "读取文本",
    badMove: "棋谱中有无法落下的着手。",
    nine: "9路",
    black: "黑方",
    clock: ["用时", "读秒制"],
    place: "落子 E5",
    pass: "停一手",
    lead: "黑领先73目半",
    resign: "认输",
    result: "黑中盘胜",
    review: "一起复盘",
    record: "实战进程",
  },
] as const;

/** Names and keys, which read the same in every language. */
const NAMES = /Parlor|English|Tromp-Taylor|Enter|Shift|Esc/g;

/** Words with lower-case letters in the text, the labels or the title, unless marked as English. */
async function englishOn(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll("title, body :not(script, noscript, [lang=en])")].flatMap(
      (element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
        ...["aria-label", "aria-valuetext", "title"].map(
          (name) => element.getAttribute(name) ?? "",
        ),
      ],
    ),
  );
  return texts.filter((text) => /[a-z]{2}/.test(text.replace(NAMES, "")));
}

for (const { locale, ...words } of LANGUAGES) {
  test(`a game from set-up to review in ${locale}, 320 px wide`, async ({ open }) => {
    const host = await open("narrow", { locale });
    const guest = await open("narrow", { locale });
    const check = async (page: Page, name: string) => {
      expect(await englishOn(page), name).toEqual([]);
      await expectAccessible(page);
      await shot(page, `go-${locale}-${name}`);
    };
    const enter = async (page: Page, name: string) => {
      await page.locator("[autocomplete=nickname]").fill(name);
      await page.keyboard.press("Enter");
    };

    await host.goto("/new/go");
    await button(host, words.open).click();
    await host.locator("textarea").fill("(;SZ[9];B[ee];W[zz])");
    await button(host, words.read).click();
    await expect(host.getByRole("dialog").getByRole("alert")).toContainText(words.badMove);
    await check(host, "refused");
    await host.keyboard.press("Escape");
    for (const name of [words.nine, words.black]) {
      await host.getByRole("radio", { name, exact: true }).check();
    }
    await host.getByRole("combobox", { name: words.clock[0] }).selectOption(words.clock[1]);
    await check(host, "setup");
    await enter(host, "秋");
    await host.waitForURL(/\/r\//);

    await guest.goto(host.url());
    await expect(heading(guest, /秋/)).toBeVisible();
    await check(guest, "invited");
    await enter(guest, "梅");
    await expect(button(host, words.pass)).toBeEnabled();
    await point(host, "E5");
    await button(host, words.place).tap();
    await expect(stone(guest, "E5")).toBeAttached();
    await check(guest, "playing");

    for (const page of [guest, host]) await confirmed(page, words.pass);
    await expect(heading(guest, words.lead)).toBeVisible();
    await check(guest, "counting");
    await confirmed(guest, words.resign);
    await expect(heading(host, words.result)).toBeVisible();
    await check(host, "result");
    await button(host, words.review).tap();
    await expect(heading(host, words.record)).toBeVisible();
    await check(host, "review");
  });
}
