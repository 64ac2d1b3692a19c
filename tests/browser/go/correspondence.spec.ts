import { expect, expectAccessible, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, clock, create, expectClocksFit, offer, select, sit } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("days per move: no clock runs until its player has come to the board", async ({ open }) => {
  const [aki, bo] = [await open("narrow"), await open("phone")];
  const path = await create(aki, 9, "Japanese", async () => {
    await aki.getByRole("radio", { name: "White" }).check();
    await select(aki, "Clock").selectOption("Days per move");
    await expect(aki.getByRole("radio", { name: "3 days" })).toBeChecked();
    await aki.getByRole("radio", { name: "7 days" }).check();
    await expect(aki.getByLabel("Time for each move (days)")).toHaveValue("7");
    await expectLaidOut(aki, "the set-up");
    await shot(aki, "go-days-setup");
  });
  await expect(aki.getByText("Days per move7 days for each move")).toBeVisible();
  await aki.goto("/");

  await sit(bo, path);
  await expect(bo.getByText("The clocks start after the first move.")).toBeVisible();
  await offer(bo, "E5");
  const note = bo.getByText(/Aki.’s clock starts when they come to the board/);
  await expect(note).toBeVisible();
  await expect(clock(bo, "white")).toHaveText("7d 0h this move");
  await shot(bo, "go-days-awaited");

  await test.step("hiding the game and undoing that is not coming to the board", async () => {
    await button(aki, "Hide games").tap();
    await aki.getByRole("button", { name: /^Hide: / }).tap();
    await expect(aki.getByRole("dialog")).toContainText("you can still lose on time");
    await aki.getByRole("dialog").getByRole("button", { name: "Hide" }).tap();
    await aki.getByRole("button", { name: /^Undo: / }).tap();
    await expect(aki.getByRole("button", { name: /^Hide: / })).toBeVisible();
    await bo.reload();
    await expect(note).toBeVisible();
  });

  await aki.goto(path);
  await expect(clock(bo, "white")).toHaveAttribute("data-running", "true");
  await expect(note).toBeHidden();
  await expect(clock(aki, "black").getByRole("img")).toHaveAccessibleName(/^7\sdays$/);
  await expectAccessible(aki);
});

const LANGUAGES = [
  {
    locale: "en-US",
    face: "14d 12h +1d 12h",
    terms: "14 days 12 hours, plus 1 day 12 hours a move",
  },
  {
    locale: "ja-JP",
    face: "14日12時間 +1日12時間",
    terms: "持ち時間14日12時間、1手ごとに1日12時間加算",
  },
  { locale: "zh-CN", face: "14天12时 +1天12小时", terms: "每方14天12小时，每手加1天12小时" },
];

for (const { locale, face, terms } of LANGUAGES) {
  test(`clocks of days fit 320 px in ${locale}`, async ({ open }) => {
    const page = await open("narrow", { locale });
    const begin = async (kind: string, typed: string[]) => {
      await page.goto("/new/go");
      await page.getByRole("radio").nth(1).check();
      const kinds = ["none", "per_move", "days_plus", "byo_yomi", "fischer", "canadian"];
      await page
        .locator("main select")
        .last()
        .selectOption({ index: kinds.indexOf(kind) });
      await page.getByRole("radio").last().check();
      for (const [nth, value] of typed.entries()) {
        await page.locator(".go-times input").nth(nth).fill(value);
      }
      await expectLaidOut(page, `the set-up of ${kind}`);
      await shot(page, `go-days-${locale}-${kind}-setup`);
      await page.locator("[type=submit]").tap();
      await expect(clock(page, "black")).toBeVisible();
      await shot(page, `go-days-${locale}-${kind}`);
      await expectClocksFit(page);
    };
    // The widest faces: two digits each of days and hours.
    await begin("byo_yomi", ["14.5"]);
    await begin("canadian", ["14.5"]);
    await begin("per_move", ["14.5"]);
    await begin("days_plus", ["14.5", "36"]);
    await expect(clock(page, "black")).toHaveText(face);
    await page.locator(".go-heading button").first().tap();
    await expect(page.getByRole("dialog")).toContainText(terms);
  });
}
