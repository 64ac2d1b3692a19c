import { expect, type Page, tapGuardGone } from "../harness";
import { button, confirmed, heading } from "../harness/controls";

export { button, confirmed, heading } from "../harness/controls";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

export const board = (page: Page) =>
  page.getByRole("application", { name: /^(Go board|碁盤|棋盘)/ });
export const seat = (page: Page, color: string) => page.locator(`.go-seat[data-color=${color}]`);
export const toast = (page: Page, text: string) => page.locator(".toast", { hasText: text });

/** `look` is `solid`, `dead`, `ghost`, `aimed` or `sent`. */
export const stone = (page: Page, at: string, look = "solid") =>
  page.locator(`.go-stone[data-at=${at}][data-look=${look}]`);

export function stones(page: Page, selector: string): Promise<string[]> {
  return page
    .locator(`.go-stone${selector}`)
    .evaluateAll((all) => all.map((one) => one.getAttribute("data-at") ?? "").sort());
}

/** Where a point is on the screen, measured from the grid as it is drawn. */
export async function place(page: Page, at: string): Promise<{ x: number; y: number }> {
  await board(page).scrollIntoViewIfNeeded();
  const size = Number((await board(page).getAttribute("aria-label"))?.match(/\d+/));
  const { left, bottom, width } = await page
    .locator(".go-edge")
    .evaluate((edge) => edge.getBoundingClientRect().toJSON());
  const step = width / (size - 1);
  return {
    x: left + COLUMNS.indexOf(at.charAt(0)) * step,
    y: bottom - (Number(at.slice(1)) - 1) * step,
  };
}

const hasTouch = (page: Page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** One click, or one tap. */
export async function point(page: Page, at: string): Promise<void> {
  await tapGuardGone(page);
  const { x, y } = await place(page, at);
  await ((await hasTouch(page)) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Waits for the turn, and offers a move as the device does it. */
export async function offer(page: Page, at: string): Promise<void> {
  await expect(heading(page, "Your move")).toBeVisible();
  await point(page, at);
  if (await hasTouch(page)) await button(page, `Play ${at}`).tap();
}

/** The two take turns, `first` first. */
export async function playOut(first: Page, second: Page, moves: string): Promise<void> {
  for (const [index, at] of moves.split(" ").entries()) {
    await offer(index % 2 ? second : first, at);
    for (const page of [first, second]) {
      await expect(page.locator(`.go-last[data-at=${at}]`)).toBeAttached();
    }
  }
}

export const pass = (page: Page) => confirmed(page, "Pass");

/** Aki opens a game as Black, with whatever `more` fills in. Gives the room's path. */
export async function create(
  page: Page,
  size: number,
  rules = "Japanese",
  more?: () => Promise<void>,
): Promise<string> {
  await page.goto("/new/go");
  const toHand = [9, 13, 19].includes(size);
  await page
    .getByRole("radio", { name: toHand ? `${size}×${size}` : "Other", exact: true })
    .check();
  if (!toHand) await page.getByLabel("Lines each way").fill(`${size}`);
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
  await more?.();
  await page.getByLabel("Your name").fill("Aki");
  await button(page, "Create the game").click();
  return new URL(await page.getByLabel("Invitation link").inputValue()).pathname;
}

/** Starts a 9×9 game for two people at this screen, and plays these moves. */
export async function atOneScreen(page: Page, moves: string[]): Promise<void> {
  await page.goto("/new/go");
  for (const name of ["At this screen", "9×9"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await button(page, "Create the game").click();
  for (const at of moves) {
    await point(page, at);
    if (await hasTouch(page)) await button(page, `Play ${at}`).tap();
    await expect(page.locator(`.go-last[data-at=${at}]`)).toBeAttached();
  }
}

/** Opens a record on the set-up page. */
export async function pasteRecord(page: Page, sgf: string): Promise<void> {
  await button(page, "Open a record").click();
  await page.getByLabel("Or paste its text").fill(sgf);
  await button(page, "Read the text").click();
}

export const movesListed = (page: Page) => page.locator(".go-moves li");
export const select = (page: Page, name: string) => page.getByRole("combobox", { name });
export const clock = (page: Page, color: string) => seat(page, color).getByRole("timer");

export async function byoYomi(page: Page, minutes: number, periods: number, seconds: number) {
  await select(page, "Clock").selectOption("Byo-yomi");
  await page.getByLabel("Main time (min)").fill(`${minutes}`);
  await page.getByLabel("Period (s)").fill(`${seconds}`);
  await page.getByLabel("Periods").fill(`${periods}`);
}

export async function sit(page: Page, path: string, name = "Bo"): Promise<void> {
  await page.goto(path);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take the seat").click();
  await expect(board(page)).toBeVisible();
}

/** Toggles chains until exactly these stones are dead, whatever the server proposed. */
export async function markDead(page: Page, wanted: string[]): Promise<void> {
  await expect(button(page, "Accept score")).toBeVisible();
  for (const at of await stones(page, ":is([data-look=solid], [data-look=dead])")) {
    const right = stone(page, at, wanted.includes(at) ? "dead" : "solid");
    if ((await right.count()) === 0) await point(page, at);
    await expect(right).toBeAttached();
  }
}

/** Every text of a seat lies inside the seat, and clear of the others. */
export async function expectClocksFit(page: Page): Promise<void> {
  const seats = await page.locator(".go-seat").evaluateAll((all) =>
    all.map((seat) => ({
      right: seat.getBoundingClientRect().right,
      parts: [...seat.querySelectorAll(".go-clock > *, .go-seat-detail")]
        .filter((part) => getComputedStyle(part).visibility === "visible")
        .map((part) => ({ text: part.textContent, box: part.getBoundingClientRect().toJSON() })),
    })),
  );
  expect(seats).toHaveLength(2);
  for (const { right, parts } of seats) {
    const [time, ...captions] = parts;
    expect(captions, "the texts beside the time").not.toEqual([]);
    for (const { text, box } of captions) {
      expect(box.right, `the end of "${text}"`).toBeLessThanOrEqual(right);
      expect(box.left, `"${text}" after "${time.text}"`).toBeGreaterThanOrEqual(time.box.right);
    }
  }
}

/** Reads a seated player's key and link from their dialog, and closes it. */
export async function seatKey(page: Page): Promise<{ key: string; link: string }> {
  await button(page, "Your seat’s key").click();
  const link = await page.getByLabel("Your private seat link").inputValue();
  const key = await page.locator(".go-key dd").last().innerText();
  await button(page, "Close").click();
  return { key, link };
}

/** Types a seat's key into the open dialog. */
export async function typeKey(page: Page, key: string): Promise<void> {
  await page.getByLabel("Seat’s key or link").fill(key);
  await button(page, "Take my seat").click();
}

/** A stranger at the board says that a seat is theirs, and asks its opponent, who has this name. */
export async function askForSeat(page: Page, color: "Black" | "White", opponent: string) {
  await button(page, `I am ${color}`).click();
  await page.getByRole("button", { name: new RegExp(`^Ask .${opponent}. to let me in`) }).click();
  await expect(heading(page, /to let you in/)).toBeVisible();
}

/** The placeholders of seat controls that load lazily. Each is there before its control is. */
export const fetchedParts = (page: Page) => page.locator(".go-seat-part");

export const expectSeated = (page: Page, color: string) =>
  expect(seat(page, color).locator("small", { hasText: "you" })).toBeVisible();

/** Fills in the set-up page that is open, and gives the whole invitation link. */
export async function createAsBlack(black: Page): Promise<string> {
  await black.getByRole("radio", { name: "9×9", exact: true }).check();
  await black.getByRole("radio", { name: "Black" }).check();
  await black.getByLabel("Your name").fill("Aki");
  await button(black, "Create the game").click();
  return black.getByLabel("Invitation link").inputValue();
}
