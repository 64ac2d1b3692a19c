import { expect, type Page } from "@playwright/test";
import { confirmed } from "../harness/controls";

export { button } from "../harness/controls";

/** Starts a game from the set-up page, and gives the room's path. */
export async function startNim(page: Page, { name = "Aki", game = "Three heaps" } = {}) {
  await page.goto("/new/nim");
  await page.getByRole("radio", { name: game }).check();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(yourTurn(page)).toBeVisible();
  return new URL(page.url()).pathname;
}

/** Opens a game with these very heaps: the page's own `create` is sent with more settings. */
export async function startNimWith(page: Page, settings: object) {
  await page.addInitScript((more) => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      const request = JSON.parse(String(text));
      if (request.type === "create") Object.assign(request.game, more);
      send.call(this, JSON.stringify(request));
    };
  }, settings);
  return startNim(page);
}

export function yourTurn(page: Page) {
  return page.getByRole("heading", { name: "Your turn" });
}

export function stone(page: Page, count: number, heap?: string) {
  const name = `Take ${count} stone${count > 1 ? "s" : ""}${heap ? ` from heap ${heap}` : ""}`;
  return page.getByRole("group").getByRole("button", { name, exact: true });
}

/** How many stones are drawn in each heap. */
export function heaps(page: Page): Promise<number[]> {
  return page
    .locator(".nim-heap")
    .evaluateAll((all) => all.map((heap) => heap.querySelectorAll(".nim-stone:not(.gone)").length));
}

export function moves(page: Page) {
  return page.getByRole("region", { name: "Moves" }).getByRole("listitem");
}

/** A button under the heaps. The one that confirms a take has the same name as its stone. */
export function action(page: Page, name: string) {
  return page.locator(".nim-actions").getByRole("button", { name });
}

/** Makes the move that wins against best play, worked out from what the page shows. */
async function playWell(page: Page) {
  const rules = await page.locator(".nim-page .nim-rules").innerText();
  const limit = Number(rules.match(/1 to (\d+)/)?.[1] ?? 99);
  const moverWins = (sizes: number[]) => {
    const rests = sizes.map((size) => size % (limit + 1));
    const isReversed = rules.includes("last stone loses") && rests.every((rest) => rest <= 1);
    return (rests.reduce((sum, rest) => sum ^ rest) !== 0) !== isReversed;
  };
  const sizes = await heaps(page);
  for (const [heap, size] of sizes.entries()) {
    for (let count = 1; count <= Math.min(size, limit); count++) {
      if (moverWins(sizes.with(heap, size - count))) continue;
      await stone(page, count, sizes.length > 1 ? "ABCDEFG"[heap] : undefined).press("Enter");
      return expect.poll(() => heaps(page)).not.toEqual(sizes);
    }
  }
  throw new Error(`No move wins from ${sizes}`);
}

export async function beatComputer(page: Page) {
  const over = page.locator(".nim-table[data-stage=finished]");
  for (;;) {
    await expect(yourTurn(page).or(over)).toBeVisible();
    if (await over.isVisible()) return;
    await playWell(page);
  }
}

export const giveUp = (page: Page) => confirmed(page, "Give up");
