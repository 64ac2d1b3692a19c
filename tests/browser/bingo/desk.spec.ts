import { expect, shot, test } from "../harness";
import { choose, confirmed, downloaded } from "../harness/controls";
import {
  callByKey,
  checkCard,
  enter,
  handOut,
  makePaper,
  openWith,
  printedOn,
  printedSizes,
  section,
  start,
} from "./host";
import { button, callList, cardsOf, join, look, pressAfresh } from "./players";

const [A4, LETTER] = ["595x842", "612x792"];

test("the host runs the caller and the room from the desk", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  const room = await openWith(host, { prizes: [{ pattern: "line" }, { pattern: "x" }] });
  await join(guest, room, "Bea");
  await host.getByText("Add a phrase to the draw").click();
  await host.getByLabel("Phrase from the room").fill("purple otter");
  await host.getByRole("button", { name: /^Bea/ }).click();
  await button(host, "One more card").click();
  await expect(cardsOf(guest)).toHaveCount(2);
  await button(host, "Close").click();
  await look(host, "desk-lobby");

  await start(host);
  await expect((await section(host, "Results")).getByText("purple otter")).toBeVisible();
  await callByKey(host);
  // Space still calls after a click elsewhere, but not while the host writes.
  await host.getByText("Room options").click();
  expect(await callByKey(host)).toHaveLength(2);
  await section(host, "Chat");
  await host.getByRole("textbox", { name: "Message" }).pressSequentially("eyes down\n");
  await expect(guest.getByRole("log")).toContainText("eyes down");
  await expect(callList(host)).toHaveCount(2);
  await expect((await section(host, "Guests")).getByText("2 cards in play")).toBeVisible();

  await host.getByLabel("Pace").selectOption("Every 30 seconds");
  await button(host, "Pause").click();
  await expect(guest.getByText("Paused").first()).toBeVisible();
  await host.getByRole("switch", { name: "Play along" }).click();
  await expect(cardsOf(host)).toHaveCount(1);
  await host.getByRole("switch", { name: "Guests can chat" }).click();
  await expect(guest.getByRole("textbox", { name: "Message", disabled: false })).toHaveCount(0);
  await host.getByLabel("Passcode").fill("owl");
  await button(host, "Set passcode").click();
  await expect(host.getByText("A passcode is set")).toBeVisible();
  await look(host, "desk-calling");
  await button(host, "Remove passcode").click();
  await host.getByRole("switch", { name: "Lock the room" }).click();

  await host.getByRole("button", { name: /^Bea/ }).click();
  await button(host, "Remove from the room").click();
  await button(host, "Remove").click();
  await expect(cardsOf(guest)).toHaveCount(0);
  await expect(host.getByRole("button", { name: /^Bea/ })).toHaveCount(0);
  await guest.close();

  await button(host, "End round").click();
  await button(host, "Cancel").click();
  await button(host, "Private host link").click();
  const link = await host.getByRole("textbox", { name: "Host link" }).inputValue();
  await look(host, "desk-host-link");
  const phone = await open("phone", { insecure: true, colorScheme: "dark" });
  await phone.goto(room + new URL(link).hash);
  await expect(button(phone, "Resume")).toBeVisible();
  await expect(button(host, "Resume")).toHaveCount(0);
  await section(phone, "Room options");
  await expect(phone.getByRole("switch", { name: "Lock the room" })).toBeChecked();
  await look(phone, "desk-phone");
  await confirmed(phone, "End round");
  await expect(button(phone, "Next round")).toBeVisible();
});

test("a night on paper alone, with a real cage and two shouts", async ({ open }) => {
  const host = await open("desktop");
  await openWith(host, { cage: true, prizes: [{ pattern: "line" }] });
  await makePaper(host, 7);
  const [one, two] = [await printedOn(host, 1), await printedOn(host, 2)];
  expect(await printedSizes(host, "75-four")).toEqual([LETTER, LETTER]);
  await look(host, "print");
  await choose(host, "A4");
  await choose(host, "1");
  await host.getByLabel("Cards to print").fill("2");
  await expect(button(host, "Print 1 card on 1 page")).toBeEnabled();
  expect(await printedOn(host, 2)).toEqual(two);
  expect(await printedSizes(host, "75-one")).toEqual([A4]);
  await choose(host, "2");
  await host.getByLabel("Cards to print").fill("1, 7");
  await expect(host.locator("[data-card]")).toHaveCount(2);
  expect(await printedSizes(host, "75-two")).toEqual([A4]);

  await host.getByRole("link", { name: "Back to the desk" }).click();
  await handOut(host, "1-9");
  await expect(host.getByText("No paper card has the number 9. You have 1-7.")).toBeVisible();
  await handOut(host, "#5; 3 – 1");
  await expect(host.getByLabel("Numbers handed out")).toHaveValue("1-3, 5");
  await expect(host.getByRole("heading", { name: "4 paper cards in play" })).toBeVisible();
  await start(host);

  await host.keyboard.type("76\n");
  await expect(host.getByText("“76” is not in this round.")).toBeVisible();
  await button(host, "B 1").click();
  await button(host, "Take back B 1").click();
  await expect(callList(host)).toHaveCount(0);
  await enter(host, one.slice(0, 4));
  await expect(host.getByText(/^[1-4] cards? one away$/)).toBeVisible();
  await look(host, "desk-cage");
  await host.keyboard.press("?");
  await expect(await checkCard(host, 99)).toHaveText("No paper card has the number 99.");
  await expect(await checkCard(host, 1)).toHaveText(`Not yet. Card 1 still needs O ${one[4]}.`);
  await look(host, "desk-shout");
  await host.keyboard.press("Escape");
  await expect(host.getByRole("dialog")).toHaveCount(0);

  await enter(host, [...new Set([...one.slice(0, 5), ...two.slice(0, 5)])].slice(4));
  await host.keyboard.press("?");
  await expect(await checkCard(host, 1)).toHaveText("Card 1 is a winner!");
  await shot(host, "desk-shout-wins");
  await host.keyboard.type("=Nan\n");
  await expect(await checkCard(host, 2)).toHaveText("Card 2 shares the prize!");
  await pressAfresh(host, "Enter");
  await expect(host.getByText("Card 2 has won.")).toBeVisible();
  await button(host, "Carry on").click();
  await expect(button(host, "Next round")).toBeVisible();
  await shot(host, "desk-finished");

  const csv = await downloaded(button(host, "Download the results (CSV)"));
  expect(csv).toMatch(/^\ufeffround,.*\r\n1,1,.*'=Nan"?,1,yes,\d+,.*\r\n1,1,.*,2,yes,\d+,.*\r\n$/);
});

test("strips of tickets and long words fit their pages", async ({ open }) => {
  const host = await open("phone", { locale: "en-GB" });
  await openWith(host, { variant: "90" });
  await makePaper(host, 12);
  const strip = await host
    .locator(".paper-sheet")
    .last()
    .locator(".paper-cells text")
    .allTextContents();
  expect(strip.map(Number).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 90 }, (_, i) => i + 1),
  );
  expect(await printedSizes(host, "90-six")).toEqual([A4, A4]);
  await look(host, "print-phone");

  const long = ["Donaudampfschifffahrtsgesellschaftskapitän", "Can everyone see my screen now?"];
  const odd = [
    "🎄",
    "👨‍👩‍👧",
    "明けましておめでとうございます",
    "שלום עולם",
    "<b>bold</b>",
    "Mother-in-law",
  ];
  const words = [...long, ...odd, ...Array.from({ length: 16 }, (_, i) => `Word ${i}`)];
  await openWith(host, { variant: "words", words });
  await makePaper(host, 6);
  await choose(host, "6");
  await expect(host.locator(".paper-sheet")).toHaveCount(1);
  const card = host.locator('[data-card="1"]');
  const cell = Number(await card.locator("rect").getAttribute("width")) / 5;
  const widths = await card
    .locator(".paper-cells text")
    .evaluateAll((lines: SVGTextElement[]) => lines.map((line) => line.getComputedTextLength()));
  expect(widths.length, "lines of text on the card").toBeGreaterThanOrEqual(24);
  expect(Math.max(...widths)).toBeLessThan(cell);
  const lines = await printedOn(host, 1);
  expect(lines.join("\n").replaceAll("-\n", "")).toContain(long[0]);
  expect(await printedSizes(host, "words-six")).toEqual([A4]);
});

test("the big screen follows the host's choice of address, and an empty room gets advice", async ({
  open,
}) => {
  const host = await open("desktop");
  const json = { public: null, lan: ["http://172.17.0.1:7420", "http://192.168.1.20:7420"] };
  await host.context().route("**/addresses", (route) => route.fulfill({ json }));
  await host.clock.install();
  const room = await openWith(host, {});
  await expect(host.getByText("firewall")).toBeHidden();
  await host.clock.fastForward("02:00");
  await expect(host.getByText("firewall")).toBeVisible();
  await shot(host, "desk-trouble");

  const opening = host.context().waitForEvent("page");
  await host.getByRole("link", { name: "Big screen" }).click();
  const screen = await opening;
  await expect(screen.getByText("172.17.0.1:7420")).toBeVisible();
  await host.getByLabel("Address that guests use").selectOption("192.168.1.20:7420");
  await expect(screen.getByText("192.168.1.20:7420")).toBeVisible();
  await host.reload();
  await expect(host.getByLabel("Invitation link")).toHaveValue(json.lan[1] + room);
});
