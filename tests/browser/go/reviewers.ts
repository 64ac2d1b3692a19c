import { expect, type Page } from "../harness";
import { downloaded } from "../harness/controls";
import { button, heading, pasteRecord, point } from "./players";

export const mark = (page: Page, at: string) => page.locator(`.review-marks [data-at=${at}]`);
export const comment = (page: Page) => page.getByRole("region", { name: "Comment", exact: true });
export const place = (page: Page) => page.locator(".study-place");

export async function putMarks(page: Page, tool: string, ...points: string[]): Promise<void> {
  await page.getByRole("radio", { name: tool, exact: true }).check();
  for (const at of points) await point(page, at);
  await page.getByRole("radio", { name: "Move", exact: true }).check();
}

export async function write(page: Page, text: string): Promise<void> {
  await page.getByRole("button", { name: /^(Add a|Edit the) comment$/ }).click();
  await page.getByLabel(/^Comment on/).fill(text);
}

export async function say(page: Page, text: string): Promise<void> {
  await write(page, text);
  await button(page, "Save the comment").click();
  await expect(comment(page)).toHaveText(text);
}

export const downloadSgf = (page: Page) =>
  downloaded(page.getByRole("link", { name: "Download SGF" }));

/** Gives the path of the new room. */
export async function study(page: Page, sgf: string): Promise<string> {
  await page.goto("/new/go");
  await pasteRecord(page, sgf);
  await button(page, "Study this record").click();
  await expect(heading(page, "The main line")).toBeVisible();
  return new URL(page.url()).pathname;
}
