import { doubleTap, expect, type Open, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, confirmed, create, heading, pasteRecord, sit, stones, toast } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const LAPSED = "That rematch is no longer on offer.";

async function finishedGame(open: Open): Promise<{ aki: Page; bo: Page; path: string }> {
  const [aki, bo] = [await open("desktop"), await open("narrow")];
  const path = await create(aki, 9);
  await sit(bo, path);
  await confirmed(bo, "Resign");
  return { aki, bo, path };
}

async function offerRematch(page: Page): Promise<void> {
  await button(page, "Rematch").click();
  await expect(heading(page, "Waiting for your opponent")).toBeVisible();
}

test("an offer is withdrawn, declined, accepted, and does not outlive its game", async ({
  open,
}) => {
  const { aki, bo, path } = await finishedGame(open);

  await test.step("withdrawn", async () => {
    await offerRematch(aki);
    await expect(bo).toHaveTitle(/^Rematch/);
    await aki.goBack();
    await expect(button(aki, "Withdraw the offer")).toBeVisible();
    await shot(aki, "go-rematch-mine");
    await doubleTap(button(aki, "Withdraw the offer"));
    await expect(toast(bo, LAPSED)).toBeVisible();
    await expect(bo).not.toHaveTitle(/^Rematch/);
  });

  await test.step("declined, which cancels the offered game", async () => {
    await offerRematch(aki);
    await expect(button(bo, "Decline")).toBeVisible();
    await expectLaidOut(bo, "the offer");
    await shot(bo, "go-rematch-theirs");
    await button(bo, "Decline").tap();
    await expect(heading(aki, "Waiting for your opponent")).toBeHidden();
    await aki.goto("/");
    await expect(aki.locator(".game-row", { hasText: "Cancelled" })).toHaveCount(2);
  });

  await test.step("accepted, it is a plain link", async () => {
    await aki.goto(path);
    await offerRematch(aki);
    await button(bo, "Accept the rematch").tap();
    await expect(heading(bo, "Your move")).toBeVisible();
    await bo.goBack();
    await expect(bo.getByRole("link", { name: "Go to the rematch" })).toHaveAttribute(
      "href",
      aki.url(),
    );
    await expect(bo).not.toHaveTitle(/^Rematch/);
  });

  await test.step("once that game is over, a new one can be offered", async () => {
    await confirmed(aki, "Resign");
    await expect(heading(aki, "Black wins by resignation")).toBeVisible();
    await bo.reload();
    await expect(button(bo, "Rematch")).toBeVisible();
  });
});

test("an offer that is out of date on an open page says so, and is cleared", async ({ open }) => {
  const { aki, bo } = await finishedGame(open);
  await offerRematch(aki);
  const otherTab = await bo.context().newPage();
  await sit(otherTab, aki.url());
  await confirmed(aki, "Resign");
  await expect(heading(otherTab, "Black wins by resignation")).toBeVisible();
  await otherTab.close();

  await button(bo, "Accept the rematch").tap();
  await expect(toast(bo, LAPSED)).toBeVisible();
  await offerRematch(bo);
});

test("two offers at once leave no empty game", async ({ open }) => {
  const { aki, bo } = await finishedGame(open);
  const offers = await Promise.all(
    [aki, bo].map((page) => button(page, "Rematch").elementHandle()),
  );
  await Promise.all(offers.map((offer) => offer?.dispatchEvent("click")));
  for (const page of [aki, bo]) await expect(button(page, "Resign")).toBeVisible();
  for (const page of [aki, bo]) {
    await page.goto("/");
    await expect(page.locator(".game-row strong")).toHaveText([/^Against/, /^Against/]);
  }
});

const RECORDS = {
  "off the star points": "(;SZ[9]RU[Japanese]HA[2]AB[bb][ee])",
  "under rules that place freely": "(;SZ[9]RU[Chinese]HA[2]AB[bb][ee])",
  "with no HA": "(;SZ[9]AB[bb][ee]PL[W])",
};

for (const [name, sgf] of Object.entries(RECORDS)) {
  test(`rematches keep a record's handicap stones: ${name}`, async ({ open }) => {
    const page = await open("desktop");
    await page.goto("/new/go");
    await page.getByRole("radio", { name: "At this screen" }).check();
    await pasteRecord(page, sgf);
    await button(page, "Play on from here").click();
    await button(page, "Create the game").click();
    for (let rematches = 0; rematches < 2; rematches++) {
      await confirmed(page, "Resign");
      await button(page, "Rematch").click();
      await expect(heading(page, /to play|handicap/)).toHaveText("White to play");
      expect(await stones(page, "[data-look=solid]")).toEqual(["B8", "E5"]);
      await expect(button(page, "Undo")).toBeDisabled();
    }
  });
}
