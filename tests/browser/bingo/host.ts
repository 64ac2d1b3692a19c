import { expect, type Page } from "../harness";
import { downloaded } from "../harness/controls";
import { button, callList, pressAfresh } from "./players";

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
  await pressAfresh(host, "Space");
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
  await expect(host.getByLabel(/^(Card|Book or card) number$/)).toBeFocused();
  await host.keyboard.type(`${card}\n`);
  return host.getByRole("dialog").getByRole("status");
}

/** Gives a function that holds back what the page sends, until the function that it gives is called. */
export async function slowNetwork(page: Page): Promise<() => () => void> {
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => (held ? held.push(() => server.send(text)) : server.send(text)));
  });
  return () => {
    held = [];
    return () => {
      for (const send of held ?? []) send();
      held = null;
    };
  };
}

/** Two presses of a key, stamped 150 ms apart however busy the machine is. */
export async function doublePress(page: Page, key: "Enter" | "Space"): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const keys = {
    Enter: { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 },
    Space: { key: " ", text: " ", windowsVirtualKeyCode: 32 },
  };
  await page.keyboard.press("Shift");
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.15]) {
    for (const type of ["keyDown", "keyUp"] as const)
      await session.send("Input.dispatchKeyEvent", { type, timestamp, code: key, ...keys[key] });
    await page.waitForTimeout(150);
  }
  await session.detach();
}

/** Unfolds a section of the desk's sidebar, if it is folded, and gives it. */
export async function section(host: Page, name: string) {
  const toggle = host.getByRole("heading", { name, exact: true }).getByRole("button");
  if ((await toggle.getAttribute("aria-expanded")) === "false") {
    await toggle.focus();
    await pressAfresh(host, "Enter");
  }
  await expect(toggle).toHaveAttribute("aria-expanded", "true");
  return host.getByRole("region", { name, exact: true });
}

/** The rows of the results file, by the names of its columns. No cell may hold a comma. */
export async function results(host: Page): Promise<Record<string, string>[]> {
  await section(host, "Results");
  const text = await downloaded(button(host, "Download the results (CSV)"));
  const [names, ...rows] = text
    .trim()
    .replaceAll('"', "")
    .split("\r\n")
    .map((row) => row.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** Opens the big screen as a host does, in a tab beside the desk. */
export async function openScreen(host: Page): Promise<Page> {
  const opening = host.context().waitForEvent("page");
  await host.getByRole("link", { name: /^Big screen/ }).click();
  const screen = await opening;
  await screen.setViewportSize({ width: 1280, height: 720 });
  return screen;
}

/** Prints, and gives each sheet's size in points. With PARLOR_SHOTS it saves NAME.pdf there. */
export async function printedSizes(host: Page, name: string): Promise<string[]> {
  const folder = process.env.PARLOR_SHOTS;
  const pdf = await host.pdf({ preferCSSPageSize: true, path: folder && `${folder}/${name}.pdf` });
  const boxes = pdf.toString("latin1").matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return [...boxes].map((box) => box.slice(1).map(Number).map(Math.round).join("x"));
}

/** Prints, and gives the number of sheets. */
export const printSheets = async (host: Page, name: string) =>
  (await printedSizes(host, name)).length;
