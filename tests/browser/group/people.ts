import { expect, type Open, type Page } from "../harness";
import { button, heading } from "../harness/controls";

export { button, heading } from "../harness/controls";

export const card = (page: Page, name: string) =>
  page.locator(".group-board", { hasText: new RegExp(name) });

/** A person's figures in the organiser's table. */
export const figures = (page: Page, name: string) =>
  page.locator(".group-people tr", { hasText: new RegExp(name) }).locator("td");

/** Gives the group's code. */
export async function openGroup(organiser: Page, title: string): Promise<string> {
  await organiser.goto("/");
  await organiser.getByRole("link", { name: "Start a group" }).click();
  await organiser.getByLabel("Name of the group").fill(title);
  await organiser.getByLabel("Your name").fill("Ms Ito");
  await button(organiser, "Open the group").click();
  return organiser.locator(".room-code").innerText();
}

export async function join(open: Open, code: string, name: string, device = "phone") {
  const page = await open(device, { insecure: true });
  await page.goto("/");
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await button(page, "Join").click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the group").click();
  await expect(button(page, "Join the group")).toBeHidden();
  return page;
}

/** Fills in the form for a round, with whatever `more` does, and starts it. */
export async function startRound(organiser: Page, pairing: string, more?: (form) => Promise<void>) {
  await button(organiser, /^(Start a|Next) round$/).click();
  const form = organiser.getByRole("dialog");
  await form.getByRole("combobox", { name: "Who plays whom" }).selectOption(pairing);
  await more?.(form);
  await form.getByRole("button", { name: "Start", exact: true }).click();
  await expect(form).toBeHidden();
}

/** The two names on each of the organiser's boards, with the one who starts first. */
export async function pairsOn(organiser: Page, round: number): Promise<string[][]> {
  await expect(heading(organiser, `Round ${round}`)).toBeVisible();
  return organiser
    .locator(".group-board")
    .evaluateAll((all) =>
      all.map((board) =>
        [...board.querySelectorAll("strong")].map((it) => it.textContent.replace(/\p{Cf}/gu, "")),
      ),
    );
}
