import { expect, type Page } from "@playwright/test";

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

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** A button under the heaps. The one that confirms a take has the same name as its stone. */
export function action(page: Page, name: string) {
  return page.locator(".nim-actions").getByRole("button", { name });
}
