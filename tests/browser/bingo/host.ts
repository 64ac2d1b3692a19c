import { expect, type Page } from "../harness";
import { button, callList } from "./players";

/** Opens a room with these settings in place of the form's, and gives its path. */
export async function openWith(host: Page, settings: object): Promise<string> {
  await host.goto("/new/bingo");
  await host.evaluate((settings) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      const request = JSON.parse(`${text}`);
      if (request.type === "create") request.game = { kind: "bingo", ...settings };
      send.call(this, JSON.stringify(request));
    };
  }, settings);
  await host.getByLabel("Your name").fill("Aki");
  await button(host, "Open the room").click();
  return new URL(await host.getByLabel("Invitation link").inputValue()).pathname;
}

/** From the desk to the print page, where it makes so many cards. */
export async function makePaper(host: Page, count: number): Promise<void> {
  await host.getByRole("link", { name: "Make and print cards" }).click();
  await host.getByLabel("How many cards").fill(`${count}`);
  await button(host, "Make cards").click();
  await expect(button(host, new RegExp(`^Print ${count} cards? `))).toBeEnabled();
}

/** What is printed in the cells of a card, in reading order. */
export const printedOn = (host: Page, card: number) =>
  host.locator(`[data-card="${card}"] .paper-cells text`).allTextContents();

export async function handOut(host: Page, numbers: string): Promise<void> {
  await host.getByLabel("Numbers handed out").fill(numbers);
  await host.keyboard.press("Enter");
}

export async function start(host: Page): Promise<void> {
  await button(host, "Start the round").click();
  await expect(button(host, "End round")).toBeVisible();
}

/** Calls a ball with the space bar, and gives all the calls so far. */
export async function callByKey(host: Page): Promise<string[]> {
  const before = await callList(host).count();
  await host.locator(".desk-controls .brass:enabled:not([aria-disabled])").waitFor();
  await host.keyboard.press("Space");
  await callList(host).nth(before).waitFor({ state: "attached" });
  return callList(host).allTextContents();
}

/** Enters balls from a real cage. */
export async function enter(host: Page, balls: string[]): Promise<void> {
  const before = await callList(host).count();
  const box = host.getByLabel(/^(Number on the ball|Word that was drawn)$/);
  for (const ball of balls) {
    await box.fill(ball);
    await box.press("Enter");
  }
  await expect(callList(host)).toHaveCount(before + balls.length);
}

/** Types a number into the open check, and gives the verdict's place. */
export async function checkCard(host: Page, card: number | string) {
  await expect(host.getByLabel("Card number")).toBeFocused();
  await host.keyboard.type(`${card}\n`);
  return host.getByRole("dialog").getByRole("status");
}
