import { doubleTap, expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import {
  askForSeat,
  board,
  button,
  confirmed,
  create,
  expectSeated,
  fetchedParts,
  heading,
  movesListed,
  playOut,
  seatKey,
  sit,
} from "./players";

const request = (page: Page) => heading(page, /^Someone asks for .Aki.’s seat/);
const grantNote = (page: Page) =>
  page.getByText(/Bo. let a new device into .Aki.’s seat after move 2/);

test("the opponent lets a stranger into an absent player's seat, who can take it back", async ({
  open,
}) => {
  const [aki, bo] = [await open("desktop"), await open("narrow")];
  const stranger = await open("phone", { viewport: { width: 390, height: 720 } });
  const path = await create(aki, 9);
  await sit(bo, path);
  await playOut(aki, bo, "E5 C3");
  await stranger.goto(path);
  await expect(stranger.getByText("1 watching")).toBeVisible();
  await expect(fetchedParts(stranger)).toHaveCount(0);
  await expect(stranger.getByRole("button", { name: /^I am/ })).toBeHidden();

  await aki.goto("/");
  await expect(button(stranger, "I am Black")).toBeInViewport();
  await expect(fetchedParts(stranger)).toHaveCount(1);
  await expect(button(stranger, "I am White")).toBeHidden();
  await shot(stranger, "seat-stranger");
  await askForSeat(stranger, "Black", "Bo");
  await expect(request(bo)).toBeVisible();
  await expect(bo).toHaveTitle(/^Seat request/);
  await expect(bo.getByTestId("announcer")).toContainText("Someone asks for");
  await expectLaidOut(bo, "a request for a seat", { dense: ".go-moves button" });
  await expectAccessible(bo);
  await shot(bo, "seat-request");

  await stranger.reload();
  await doubleTap(button(stranger, "Withdraw"));
  await expect(request(bo)).toBeHidden();
  await askForSeat(stranger, "Black", "Bo");
  await shot(stranger, "seat-asked");
  await button(bo, "Decline").tap();
  await expect(heading(stranger, "You were not let in")).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText(/Bo. declined/)).toBeVisible();
  await button(stranger, "Close").tap();

  await askForSeat(stranger, "Black", "Bo");
  await confirmed(bo, "Let them in");
  await expectSeated(stranger, "black");
  await expect(stranger.getByText("Being let in gave you a new key.")).toBeInViewport();
  await shot(stranger, "seat-let-in");
  await playOut(stranger, bo, "G7");
  await expect(button(stranger, "Keep my seat")).toBeVisible();
  await aki.goto("/");
  await expect(aki.locator(".my-games")).toContainText("You have no seat");
  await confirmed(stranger, "Resign");

  await aki.goto(path);
  for (const page of [aki, bo, stranger]) await expect(grantNote(page)).toBeVisible();
  await expect(aki.getByText("If not, take the seat back")).toBeVisible();
  await shot(aki, "seat-granted");
  await button(aki, "Take my seat back").press("Enter");
  await expectSeated(aki, "black");
  await expect(aki.locator(".go-prompts")).toBeFocused();
  await expect(heading(stranger, "The seat was taken back")).toBeVisible();
  await expect(grantNote(bo)).toBeHidden();

  await expect(bo.getByText(/Aki. took the seat back .* after move 2\./)).toBeVisible();
  await expect(button(bo, "Undo what they played")).toBeHidden();
  await shot(aki, "seat-rewind");
  await expect(button(aki, "Undo what they played")).toBeInViewport();
  await button(aki, "Undo what they played").click();
  const question = aki.getByRole("dialog");
  await expect(question).toContainText(/back to move 2, .* erases 1 move for good/);
  await question.getByRole("button", { name: "Undo what they played" }).click();
  await expect(bo.getByText("the game went back to there")).toBeVisible();
  await expect(movesListed(bo)).toHaveCount(2);
  await playOut(aki, bo, "G7 C7");
});

test("a request waits for an absent opponent, lapses, or ends in removal", async ({ open }) => {
  const [aki, bo, stranger] = [await open("desktop"), await open("desktop"), await open("narrow")];
  const path = await create(aki, 9);
  await sit(bo, path);
  const { key } = await seatKey(aki);
  for (const page of [aki, bo]) await page.goto("/");

  await stranger.goto(path);
  await expect(button(stranger, "I am White")).toBeVisible();
  await expectLaidOut(stranger, "both players away");
  await shot(stranger, "seat-both-away");
  await button(stranger, "I am Black").tap();
  await expect(stranger.getByText("Whoever runs the server can list")).toBeVisible();
  await expectLaidOut(stranger, "the ways back");
  await expectAccessible(stranger);
  await shot(stranger, "seat-recover");
  await stranger.goBack();
  await askForSeat(stranger, "Black", "Bo");
  await expect(stranger.getByText("will see your request on returning")).toBeVisible();
  await aki.goto(path);
  await expect(stranger.getByText("your request has lapsed")).toBeVisible();
  await button(stranger, "Close").tap();

  await aki.goto("/");
  await askForSeat(stranger, "Black", "Bo");
  await bo.goto(path);
  await confirmed(bo, "Decline and remove them");
  await expect(heading(stranger, "You were removed")).toBeVisible();
  await expect(request(bo)).toBeHidden();

  // It was Aki after all, who has found the link.
  await stranger.goto(`${path}#seat=${key}`);
  await expect(board(stranger)).toBeVisible();
  await expectSeated(stranger, "black");

  // A review hides the game's prompts, but not that the seat has moved.
  await confirmed(bo, "Resign");
  await button(bo, "Review together").click();
  await aki.goto(path);
  await expect(button(aki, "Take my seat back")).toBeInViewport();
  await shot(aki, "seat-review");
});

test("the ways back to a seat fit a small phone in Japanese and Chinese", async ({ open }) => {
  const [aki, bo] = [await open("desktop"), await open("desktop")];
  const path = await create(aki, 9);
  await sit(bo, path);
  const { key } = await seatKey(aki);
  await aki.close();
  for (const [locale, iAm, field, ownKey, copy] of [
    ["ja-JP", "私が黒番です", "席のキーまたはリンク", "自分の席のキー", "専用リンクをコピー"],
    ["zh-CN", "我是黑方", "座位密钥或链接", "我的座位密钥", "复制私密链接"],
  ] as const) {
    const page = await open("narrow", { locale });
    await page.goto(path);
    await button(page, iAm).tap();
    await page.getByLabel(field).fill(key);
    await expectLaidOut(page, `the ways back in ${locale}`);
    await shot(page, `seat-recover-${locale}`);
    await page.keyboard.press("Enter");
    await button(page, ownKey).tap();
    await expect(button(page, copy)).toBeVisible();
    await expectLaidOut(page, `the key in ${locale}`);
    await shot(page, `seat-key-${locale}`);
    await page.close();
  }
});
