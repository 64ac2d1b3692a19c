import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import {
  board,
  button,
  create,
  expectSeated,
  heading,
  playOut,
  seatKey,
  select,
  sit,
  toast,
  typeKey,
} from "./players";

const SHORT_PHONE = { viewport: { width: 390, height: 720 } };
const WRONG_KEY = "BBBB-BBBB-BBBB";
const offer = (page: Page) => button(page, "Keep my seat");
const refusal = (page: Page) => page.getByRole("dialog").getByRole("alert");

test("a seat's key moves the seat as a link and typed, and is never left in sight", async ({
  open,
  server,
}) => {
  const [aki, bo] = [await open("desktop"), await open("narrow")];
  const path = await create(aki, 9);
  await sit(bo, path);
  const { key, link } = await seatKey(aki);
  expect(link).toMatch(new RegExp(`${path}#seat=${key}$`));

  await bo.getByRole("button", { name: "Your seat’s key" }).tap();
  await expect(bo.getByRole("dialog")).toContainText("It is not the invitation");
  await button(bo, "QR code").tap();
  await expect(bo.getByRole("img", { name: "QR code that opens your seat" })).toBeInViewport();
  await expectLaidOut(bo, "the seat's key");
  await expectAccessible(bo);
  await shot(bo, "seat-key");
  await bo.goBack();
  await expect(bo.getByRole("dialog")).toBeHidden();

  for (const secret of [link, `my key is ${key.toLowerCase()}`]) {
    await aki.getByLabel("Message", { exact: true }).fill(secret);
    await button(aki, "Send").click();
    await expect(toast(aki, "Not sent")).toBeVisible();
    await expect(aki.getByLabel("Message", { exact: true })).toHaveValue(secret);
  }
  // Lines keep their order, so neither secret is still on its way.
  await aki.getByLabel("Message", { exact: true }).fill("Good luck");
  await aki.keyboard.press("Enter");
  await expect(bo.getByRole("log").locator(".chat-line")).toHaveText(["Aki Good luck"]);

  // Pasted over the opponent's open page. Before any move, Bo could be Aki under a new token.
  await playOut(aki, bo, "C3 G7");
  await bo.goto(`${path}#seat=${key}`);
  await expect(refusal(bo)).toContainText("the key of your opponent’s seat");
  await expect(bo).toHaveURL(server.url + path);
  await button(bo, "Close").tap();
  await expectSeated(bo, "white");

  // A link of an old address, pasted into Room code at a new one.
  const phone = await open("phone", { ...SHORT_PHONE, insecure: true });
  await phone.goto("/");
  await phone.getByLabel("Room code").fill(`https://old.invalid${path}#seat=${key}`);
  await expectSeated(phone, "black");
  await expect(phone).toHaveURL(server.insecureUrl + path);
  await playOut(phone, bo, "E5");
  await shot(phone, "seat-moved-here");

  await expect(heading(aki, "Your seat is in use elsewhere")).toBeVisible();
  await expect(aki.getByText("probably on another device of yours")).toBeVisible();
  await shot(aki, "seat-former");
  await button(aki, "Take my seat back").click();
  await expect(toast(aki, "You have your seat back.")).toBeVisible();
  await expect(heading(phone, "Your seat is in use elsewhere")).toBeVisible();

  // Typed at the board, while the seat's holder is connected.
  const tablet = await open("phone");
  await tablet.goto(`${path}#seat=${WRONG_KEY}`);
  await expect(refusal(tablet)).toContainText("That did not open a seat.");
  await button(tablet, "Close").tap();
  await button(tablet, "Get your seat back").tap();
  await typeKey(tablet, WRONG_KEY);
  await expect(refusal(tablet)).toContainText("not the key of a seat in this game");
  await typeKey(tablet, key.toLowerCase().replaceAll("-", " "));
  await expectSeated(tablet, "black");
  await expect(tablet.getByRole("dialog")).toBeHidden();

  // Typed on the home page. Alone, it must not become an address.
  await aki.goto("/");
  await aki.getByLabel("Room code").fill(key);
  await aki.keyboard.press("Enter");
  await expect(aki.getByRole("alert")).toBeVisible();
  await expect(aki).toHaveURL(`${server.url}/`);
  await aki.getByLabel("Room code").fill(`${path.slice(3)} ${key.slice(0, -1)}0`);
  await aki.getByLabel("Room code").press("Enter");
  await expect(aki.getByText("Codes and keys never have a 0 or a 1.")).toBeVisible();
  await aki.getByLabel("Room code").fill(`${path.slice(3)}, ${key}`);
  expect(await aki.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(key);
  await aki.keyboard.press("Enter");
  await expectSeated(aki, "black");
  await expect(aki).toHaveURL(server.url + path);
});

test.describe("with few tries allowed", () => {
  test.use({ serverFlags: ["--wrong-secret-rate", "1"] });

  test("a creator gets back into the lobby by key, and guessing is stopped", async ({ open }) => {
    const [aki, again] = [await open("narrow"), await open("desktop")];
    const path = await create(aki, 9);
    const { key } = await seatKey(aki);
    await expectLaidOut(aki, "the creator's lobby");
    await shot(aki, "seat-lobby");

    await again.goto(path);
    await expect(button(again, "Take the seat")).toBeVisible();
    await shot(again, "seat-invited");
    await again.getByRole("button", { name: /^I am .Aki/ }).click();
    await expect(again.getByText("parlor-server rooms --keys")).toBeVisible();
    await typeKey(again, key);
    await expect(again.getByLabel("Invitation link")).toHaveValue(new RegExp(`${path}$`));

    await aki.reload();
    await expect(heading(aki, "Your seat is in use elsewhere")).toBeVisible();
    await expect(button(aki, "Take the seat")).toBeHidden();
    await shot(aki, "seat-lobby-former");
    await button(aki, "Take my seat back").tap();
    await expect(aki.getByLabel("Invitation link")).toBeVisible();
    await expect(heading(again, "Your seat is in use elsewhere")).toBeVisible();
    expect(await again.evaluate(() => localStorage.getItem("parlor.go-freed"))).toBeNull();

    await expect(async () => {
      await again.goto(`${path}#seat=${WRONG_KEY}`);
      expect(await refusal(again).innerText()).toContain("Too many tries");
    }).toPass({ intervals: [0] });
  });
});

test("the key is offered once, and only in a game that shows signs of lasting", async ({
  open,
}) => {
  const [aki, bo] = [await open("desktop"), await open("phone", SHORT_PHONE)];
  await bo.clock.install();
  const path = await create(aki, 9);
  await sit(bo, path);
  await playOut(aki, bo, "E5 C3");
  await bo.reload();

  // The dialog is fetched ahead, so that the key can be read after the server has gone.
  const fetched = bo.waitForEvent("requestfinished", (request) => /parts-.*js/.test(request.url()));
  await expectSeated(bo, "white");
  await bo.clock.fastForward(15_000);
  await fetched;
  await button(bo, "Your seat’s key").tap();
  await expect(bo.getByText(/^\w{4}-\w{4}-\w{4}$/)).toBeVisible();
  await button(bo, "Close").tap();
  await expect(offer(bo)).toBeHidden();

  // The opponent has left.
  await aki.goto("/");
  await expect(bo.getByText("away", { exact: true })).toBeVisible();
  await expect(async () => {
    await bo.clock.fastForward("03:00");
    await expect(offer(bo)).toBeInViewport({ timeout: 1000 });
  }).toPass();
  await shot(bo, "seat-offer");
  await offer(bo).tap();
  await expect(bo.getByLabel("Your private seat link")).toBeVisible();
  await button(bo, "Close").tap();
  await expect(offer(bo)).toBeHidden();

  // A later visit, and never again once dismissed.
  await aki.evaluate((code) => {
    localStorage.setItem("parlor.go-seats", JSON.stringify([[code, { since: 1 }]]));
  }, path.slice(3));
  await aki.goto(path);
  await playOut(aki, bo, "G7");
  await button(aki, "No thanks").click();
  await aki.reload();
  await expect(board(aki)).toBeVisible();
  await playOut(bo, aki, "C7 G3");
  // With the dialog's code there, the offer's is too.
  await seatKey(aki);
  await expect(offer(aki)).toBeHidden();

  // A clock of days: not before a move, and not after the game.
  const slow = await create(aki, 9, "Japanese", async () => {
    await select(aki, "Clock").selectOption("Fischer");
    await aki.getByRole("radio", { name: "Days" }).check();
  });
  await sit(bo, slow);
  await playOut(aki, bo, "E5");
  await seatKey(bo);
  await expect(offer(bo)).toBeHidden();
  await playOut(bo, aki, "C3");
  await expect(offer(bo)).toBeVisible();
  await button(bo, "Resign").tap();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await expect(heading(bo, "Black wins by resignation")).toBeVisible();
  await expect(offer(bo)).toBeHidden();
});
