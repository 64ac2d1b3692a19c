import type { Locator } from "@playwright/test";
import { expect, expectAccessible, type Page, shot } from "../harness";
import { button } from "../harness/controls";

export { button } from "../harness/controls";

export const cardsOf = (page: Page) => page.getByRole("grid");
export const cell = (card: Locator, name: string) =>
  card.getByRole("button", { name, exact: true });
export const latestBall = (page: Page) => page.locator(".bingo-latest .bingo-ball");
export const callList = (page: Page) => page.locator(".bingo-order li");

export const chooseGame = (host: Page, label: string) =>
  host.getByLabel("What do you want to play?").selectOption({ label });
export const chipsOf = (host: Page) =>
  host.getByRole("list", { name: "Words understood" }).getByRole("button");

/** The cells that hold a number, which leaves out the free and blank ones. */
export const numbered = (cells: string[]) =>
  cells.map((cell) => cell.trim()).filter((cell) => /\d/.test(cell));

/** Saves a picture if pictures are wanted, and checks that the page is accessible. */
export async function look(page: Page, name: string): Promise<void> {
  await shot(page, name);
  await expectAccessible(page);
}

/** Fills in the set-up form, choosing these options, and gives the room's path. */
export async function openRoom(host: Page, choices: Record<string, string> = {}): Promise<string> {
  if (!host.url().endsWith("/new/bingo")) await host.goto("/new/bingo");
  for (const [group, name] of Object.entries(choices))
    await host
      .getByRole("group", { name: group })
      .getByRole("radio", { name, exact: true })
      .check();
  await host.getByLabel("Your name").fill("Aki");
  await button(host, "Open the room").click();
  return new URL(await host.getByLabel("Invitation link").inputValue()).pathname;
}

export async function join(guest: Page, path: string, name: string): Promise<void> {
  await guest.goto(path);
  await guest.getByLabel("Your name").fill(name);
  await button(guest, /^Get my cards?$/).click();
  await expect(cardsOf(guest).first()).toBeVisible();
}

/** The names of the cells in reading order, such as "B 7" and "Free". */
export const cellNames = (cards: Locator, pressed?: boolean) =>
  cards
    .getByRole("button", { pressed })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));

/** The desk ignores a key that comes twice at once. Another key in between saves the wait. */
export async function pressAfresh(page: Page, key: string): Promise<void> {
  await page.keyboard.press("Shift");
  await page.keyboard.press(key);
}

/** Calls a ball, and gives all the calls so far. */
export async function call(host: Page): Promise<string[]> {
  const before = await callList(host).count();
  const next = button(host, /^Call (the (first|next) ball|now)$/);
  await next.and(host.locator(":enabled:not([aria-disabled])")).focus();
  await pressAfresh(host, "Enter");
  await expect(callList(host)).toHaveCount(before + 1);
  return callList(host).allTextContents();
}

const FIVE = [0, 1, 2, 3, 4];
const LINES = [
  ...FIVE.map((row) => FIVE.map((column) => row * 5 + column)),
  ...FIVE.map((column) => FIVE.map((row) => row * 5 + column)),
  FIVE.map((i) => i * 6),
  FIVE.map((i) => i * 4 + 4),
];

/** The numbers of each line of a card, without the free cell. */
export const linesOf = (cells: string[]) =>
  LINES.map((line) => line.map((index) => cells[index] ?? "").filter((name) => name !== "Free"));
