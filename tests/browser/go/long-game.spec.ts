// The game of docs/long-games.md, from the invitation to the result.

import { clearStorage, expect, type Page, shot } from "../harness";
import { PushBrowser, test } from "../harness/push";
import { switchOn } from "../notices/players";
import {
  askForSeat,
  button,
  clock,
  confirmed,
  create,
  expectSeated,
  heading,
  movesListed,
  offer,
  playOut,
  seatKey,
  select,
  sit,
} from "./players";

test("one game lasts through two new addresses and a wiped browser", async ({
  open,
  server,
  pushService,
}) => {
  await server.moveToNewAddress();
  const [aki, bo] = [await open("desktop"), await open("phone")];
  const bosPhone = await PushBrowser.of(bo, pushService);
  const followNotice = async (reason: string) => {
    expect((await bosPhone.deliverNext()).notice?.reason).toBe(reason);
    const { opened = "" } = await bosPhone.click();
    expect(new URL(opened).origin).toBe(server.url);
    await bo.goto(opened);
    await expectSeated(bo, "white");
  };
  const leave = async (page: Page, other: Page) => {
    await page.goto("about:blank");
    await expect(other.locator(".go-seat [data-away=true]")).toBeVisible();
  };

  const path = await create(aki, 9, "Japanese", async () => {
    await select(aki, "Clock").selectOption("Days per move");
  });
  await shot(aki, "long-lobby");
  const { key } = await seatKey(aki);
  await sit(bo, path);
  await button(bo, "Your seat’s key").tap();
  await switchOn(bo);
  await shot(bo, "long-key");
  await button(bo, "Close").tap();
  await playOut(aki, bo, "E5 C3");
  await expect(clock(bo, "black")).toContainText(/\dd/);

  // A week without a visit: the browser clears Aki's storage, and keeps the cookie.
  await clearStorage(aki);
  await aki.goto(path);
  await expectSeated(aki, "black");
  await leave(bo, aki);
  await offer(aki, "G7");
  await followNotice("your_move");
  await playOut(bo, aki, "C7");

  // The first new address. Bo follows the notice, and Aki types the code and the key.
  await leave(bo, aki);
  await server.moveToNewAddress();
  await followNotice("address_changed");
  await aki.goto(server.url);
  await aki.getByLabel("Room code").fill(`${path.slice(-6)} ${key}`.toLowerCase());
  await aki.keyboard.press("Enter");
  await expectSeated(aki, "black");
  await playOut(aki, bo, "G3 D5");

  // The second. Aki's browser has been wiped and the key is lost, so Bo lets Aki in.
  await leave(bo, aki);
  await server.moveToNewAddress();
  await followNotice("address_changed");
  await aki.close();
  const wiped = await open("desktop");
  await wiped.goto(server.url + path);
  await askForSeat(wiped, "Black", "Bo");
  await shot(bo, "long-request");
  await confirmed(bo, "Let them in");
  await expectSeated(wiped, "black");
  await playOut(wiped, bo, "E4 D4");
  await shot(wiped, "long-let-in");

  await confirmed(bo, "Resign");
  for (const page of [wiped, bo]) {
    await expect(heading(page, "Black wins by resignation")).toBeVisible();
    await expect(movesListed(page)).toHaveCount(8);
  }
});
