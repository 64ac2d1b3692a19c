import { expect, type Page } from "../harness";
import { button } from "./players";

export const ASK = "Where did I go wrong?";

export const graph = (page: Page) => page.getByRole("slider", { name: "Score through the game" });
export const mistakes = (page: Page) => page.locator(".evaluation-mistakes button");
export const estimate = (page: Page) => page.locator(".evaluation-estimate");
export const hint = (page: Page, kind: "best" | "played") => page.locator(`[data-hint=${kind}]`);
export const owned = (page: Page, color: string) => page.locator(`[data-owner=${color}]`);

/** Has the whole game evaluated, and waits for its last position. */
export async function evaluate(page: Page, timeout?: number): Promise<void> {
  await button(page, ASK).click();
  await expect(graph(page)).toBeAttached();
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout });
  await expect(estimate(page)).toBeVisible();
}
