import { expect, shot, test } from "../harness";
import { callByKey, openWith, start } from "./host";
import { button, callList, cardsOf, join } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("a latecomer who scrolled down to join sees their card", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("narrow")];
  const path = await openWith(host, { variant: "90" });
  await start(host);
  await callByKey(host);
  await guest.goto(path);
  await guest.getByLabel("Your name").fill("Len");
  await guest.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await guest.evaluate(() => scrollY)).toBeGreaterThan(200);
  await guest.keyboard.press("Enter");
  await expect(cardsOf(guest)).toBeVisible();
  const [caller, card] = [guest.locator(".bingo-caller"), cardsOf(guest)];
  const { y, height } = await caller.boundingBox();
  expect((await card.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await expect(card).toBeInViewport({ ratio: 1 });
  await shot(guest, "latecomer-narrow");
});

test("after a win, the next prize's amount is named as the next", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("narrow")];
  const prizes = ["£5", "£20"].map((label) => ({ pattern: "blackout", label }));
  await join(guest, await openWith(host, { variant: "30", prizes }), "Bo");
  await start(host);
  while ((await callList(host).count()) < 30) await callByKey(host);
  await expect(guest.locator(".bingo-rewards")).toHaveText("£5");
  await button(guest, /^Bingo/).tap();
  await expect(guest.locator(".bingo-rewards")).toHaveText("Next: £20");
  await shot(guest, "next-prize-narrow");
});
