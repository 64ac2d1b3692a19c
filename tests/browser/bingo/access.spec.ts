import { expect, expectAccessible, offlineBar, type Page, shot, test } from "../harness";
import { openWith } from "./host";
import { button, cardsOf, join } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

async function setPasscode(host: Page, passcode: string): Promise<void> {
  await host.getByText("Room options").click();
  await host.getByLabel("Passcode").fill(passcode);
  await button(host, "Set passcode").click();
  await expect(host.getByText("A passcode is set")).toBeVisible();
}

async function givePasscode(page: Page, passcode: string): Promise<void> {
  await page.getByLabel("Passcode").fill(passcode);
  await button(page, "Come in").click();
}

async function keyOf(host: Page): Promise<string> {
  await button(host, "Private host link").click();
  const link = await host.getByLabel("Host link", { exact: true }).inputValue();
  return new URL(link).hash.replace("#host=", "");
}

test("a passcode, a lock and a removal keep people out", async ({ open, server }) => {
  const host = await open("desktop");
  const [bo, screen] = [await open("phone"), await open("desktop")];
  const path = await openWith(host, {});
  await bo.goto(path);
  await bo.getByLabel("Your name").fill("Bo");
  await setPasscode(host, "owl");

  // The passcode was set after Bo reached the door, and the name is not asked for twice.
  await button(bo, "Get my card").tap();
  await givePasscode(bo, "crow");
  await expect(bo.getByRole("alert")).toContainText("not this room’s passcode");
  await shot(bo, "door-passcode");
  await expectAccessible(bo);
  await givePasscode(bo, "OWL");
  await expect(cardsOf(bo)).toBeVisible();

  await screen.goto(`${path}/screen`);
  await givePasscode(screen, "owl");
  await expect(screen.getByText("Ask the host for the passcode")).toBeVisible();
  await server.kill();
  await expect(offlineBar(screen)).toBeVisible();
  await server.start();
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await expect(screen.getByText("This room is locked")).toBeVisible();
  await screen.goto(path);
  await expect(screen.getByText("The host has locked this room")).toBeVisible();
  await shot(screen, "door-locked");
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await screen.getByLabel("Your name").fill("Chen");
  await button(screen, "Get my card").click();
  await expect(cardsOf(screen)).toBeVisible();

  await host.getByRole("switch", { name: "Guests can chat" }).click();
  await expect(bo.getByText("The host has turned chat off.")).toBeVisible();
  await expect(bo.getByRole("textbox", { name: "Message" })).toHaveCount(0);

  await host.getByRole("region", { name: "Guests" }).getByText("Bo", { exact: true }).click();
  await button(host, "Remove from the room").click();
  await button(host, "Remove").click();
  const removed = bo.getByRole("heading", { name: "You were removed from this room" });
  await expect(removed).toBeVisible();
  await shot(bo, "door-removed");
  await bo.reload();
  await expect(removed).toBeVisible();
});

test("hosting moves by the private link, and back by the typed key", async ({ open }) => {
  const [laptop, tablet] = [await open("desktop"), await open("desktop")];
  const path = await openWith(laptop, {});
  await join(await open("phone"), path, "Bo");
  await setPasscode(laptop, "owl");

  await tablet.goto(`${path}#host=${await keyOf(laptop)}`);
  await expect(button(tablet, "Start the round")).toBeVisible();
  expect(new URL(tablet.url()).hash).toBe("");
  await expect(laptop.getByText("Hosting has moved to another device.")).toBeVisible();
  await expect(button(laptop, "Start the round")).toHaveCount(0);
  await shot(laptop, "door-old-host");

  await button(laptop, "I am the host").click();
  await laptop.getByLabel("Host key").fill("guess");
  await button(laptop, "Host from here").click();
  await expect(laptop.getByRole("dialog")).toContainText("That is not the host’s key");
  await tablet.getByText("Room options").click();
  await laptop.getByLabel("Host key").fill(await keyOf(tablet));
  await button(laptop, "Host from here").click();
  await expect(button(laptop, "Start the round")).toBeVisible();
  await expect(button(tablet, "Start the round")).toHaveCount(0);
});
