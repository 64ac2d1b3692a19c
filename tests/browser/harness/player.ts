import type { Page } from "@playwright/test";

export const tokenOf = (page: Page) => page.evaluate(() => localStorage.getItem("parlor.token"));
export const myGames = (page: Page) => page.getByRole("region", { name: "My games" });
