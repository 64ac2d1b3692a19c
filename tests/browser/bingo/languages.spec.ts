import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { button, callList, cardsOf } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const LANGUAGES = {
  "ja-JP": {
    open: "ルームを開く",
    print: "カードを作って印刷",
    make: "カードを作る",
    back: "進行画面に戻る",
    join: "カードを受け取る",
    start: "スタート",
    call: "最初の玉を引く",
    bingo: "ビンゴ！",
    notYet: "まだです！",
    scan: "読み取って参加",
    line: "1ライン",
  },
  "zh-CN": {
    open: "开设房间",
    print: "生成并打印卡片",
    make: "生成卡片",
    back: "返回主持台",
    join: "领取卡片",
    start: "开始本轮",
    call: "叫第一球",
    bingo: "宾果！",
    notYet: "还没中！",
    scan: "扫码参加",
    line: "任意一线",
  },
};

/** Names and flags that every language spells in Latin letters, then addresses and hashes. */
const LATIN =
  /Parlor|parlor-server|--public-url|--share|cloudflared|Wi-Fi|English|https?:\S+|\b[\da-f]{4,}\b/g;

/** The words of English in the page's text and labels, hidden ones too. */
async function english(page: Page): Promise<string[]> {
  const texts = await page
    .getByRole("main")
    .evaluate((main) =>
      [...main.querySelectorAll("*")].flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
      ]),
    );
  return (
    texts
      .join(" ")
      .replace(LATIN, "")
      .match(/[A-Za-z][a-z]{2,}/g) ?? []
  );
}

for (const [locale, text] of Object.entries(LANGUAGES))
  test(`a night of bingo in ${locale} on narrow phones`, async ({ open }) => {
    const look = async (page: Page, name: string) => {
      await expect.poll(() => english(page), name).toEqual([]);
      await shot(page, `${locale}-${name}`);
      await expectAccessible(page);
    };
    const [host, guest] = [await open("narrow", { locale }), await open("narrow", { locale })];
    await host.goto("/new/bingo");
    await expect(button(host, text.open)).toBeVisible();
    await host.getByRole("textbox").last().fill("秋");
    await look(host, "setup");
    await button(host, text.open).click();

    await host.getByRole("link", { name: text.print }).click();
    await button(host, text.make).click();
    await expect(host.locator(".paper-sheet").first()).toBeVisible();
    await look(host, "paper");
    await host.getByRole("link", { name: text.back }).click();
    await expect(button(host, text.start)).toBeVisible();
    await look(host, "lobby");

    await guest.goto(host.url());
    await expect(button(guest, text.join)).toBeVisible();
    await guest.getByRole("textbox").fill("林");
    await look(guest, "door");
    await button(guest, text.join).click();
    await expect(cardsOf(guest)).toBeVisible();

    await button(host, text.start).click();
    await button(host, text.call).click();
    await expect(callList(guest)).toHaveCount(1);
    await look(host, "desk");
    await button(guest, text.bingo).click();
    await expect(guest.getByText(text.notYet)).toBeVisible();
    await look(guest, "cards");

    await guest.goto(`${host.url()}/screen`);
    await expect(guest.getByText(text.scan)).toBeVisible();
    await expect(guest.getByText(text.line).last()).toBeVisible();
    await look(guest, "screen");
  });
