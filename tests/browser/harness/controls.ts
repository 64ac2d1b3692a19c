// Finding and using the controls that every page has.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog");

export const choose = (page: Page, name: string) => radio(page, name).check();

/** Presses a button, and the one of the same name in the question that follows. */
export async function confirmed(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await dialog(page).getByRole("button", { name }).click();
}

/** Presses a button or link that saves a file, and gives the file's text. */
export async function downloaded(control: Locator): Promise<string> {
  const saving = control.page().waitForEvent("download");
  await control.click();
  return readFile(await (await saving).path(), "utf8");
}

/** The toasts on show now. Waiting for there to be none proves nothing: each expires. */
export const toastsNow = (page: Page) => page.locator(".toast").allTextContents();
