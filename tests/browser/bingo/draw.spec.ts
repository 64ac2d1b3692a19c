import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { confirmed } from "../harness/controls";
import { openWith, section, start } from "./host";
import { button, call, callList, join } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

/** Gives the page a speech engine with voices for these languages, which notes what it is asked. */
async function giveVoices(page: Page, languages: string[]): Promise<() => Promise<string[]>> {
  await page.addInitScript((languages) => {
    const heard: string[] = [];
    const engine = {
      speaking: false,
      getVoices: () => languages.map((lang) => ({ lang })),
      cancel: () => heard.push("(cut)"),
      speak({ text, lang }: { text: string; lang: string }) {
        engine.speaking = true;
        heard.push(`${lang} ${text}`);
      },
    };
    Object.defineProperty(window, "speechSynthesis", { value: engine });
    Object.assign(window, {
      heard,
      SpeechSynthesisUtterance: function (this: { text: string }, text: string) {
        this.text = text;
      },
    });
  }, languages);
  return () => page.evaluate(() => Reflect.get(window, "heard"));
}

test("calls are spoken when asked for, and play goes on with no voice", async ({ open }) => {
  const [host, phone, screen] = [await open("desktop"), await open("phone"), await open("desktop")];
  const hostHeard = await giveVoices(host, []);
  const phoneHeard = await giveVoices(phone, ["en-GB"]);
  const screenHeard = await giveVoices(screen, ["de-DE", "en-GB"]);
  const path = await openWith(host, {});
  await join(phone, path, "Bo");
  await screen.goto(`${path}/screen`);
  await section(host, "Screen and voice");
  await expect(host.getByRole("switch", { name: "Speak the calls" })).toBeDisabled();
  await start(host);
  await expect(screen.getByRole("main").getByText("Eyes down!")).toBeVisible();

  await button(screen, "Voice").click();
  await button(screen, "Nicknames").click();
  const calls = await call(host);
  const nickname = await screen.locator(".bingo-nickname").innerText();
  const said = ["en-GB The voice is on.", "(cut)", `en-GB ${nickname}, ${calls[0]}`];
  expect(await screenHeard()).toEqual(said);
  await expect(callList(phone)).toHaveText(calls);
  expect(await phoneHeard()).toEqual([]);

  await phone.getByRole("switch", { name: "Speak the calls" }).check();
  await button(phone, "Mute sounds").tap();
  for (let ball = 0; ball < 5; ball++) await call(host);
  await expect(callList(phone)).toHaveCount(6);
  expect(await phoneHeard()).toEqual(["en-GB The voice is on.", "(cut)"]);
  expect(await hostHeard()).toEqual([]);
  await screen.setViewportSize({ width: 1024, height: 768 });
  await shot(screen, "screen-75");
});

interface Proof {
  secret: string;
  receipt?: string;
  calls: number[];
  cards: { rows: number[][] }[];
  rules: { late_cards_win: boolean };
  winners: object[];
}

/** Recomputes the receipt, so that a tampered proof is consistent again. */
function renewReceipt(proof: Proof): void {
  delete proof.receipt;
  const sorted = JSON.stringify(proof, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
  proof.receipt = createHash("sha256").update(sorted).digest("hex");
}

const FORGERIES: [string, (proof: Proof) => unknown][] = [
  ["The secret is not the one", (proof) => (proof.secret = "00".repeat(32))],
  ["not the ones that were sealed", (proof) => proof.cards[0]?.rows.reverse()],
  ["not the ones that were sealed", (proof) => (proof.rules.late_cards_win = true)],
  ["Call 1 does not follow", (proof) => proof.calls.reverse()],
  ["Card 1 had not won", (proof) => proof.winners.push({ prize: 0, card: 1, calls: 2 })],
  ["changed after the round", (proof) => proof.calls.pop()],
  [
    "Call 2 is not the ball that this page was shown",
    (proof) => proof.calls.pop() && renewReceipt(proof),
  ],
];

test("an abandoned round is checked on plain http, and a forged proof fails", async ({ open }) => {
  const host = await open("desktop");
  const phone = await open("phone", { insecure: true });
  let forge: (proof: Proof) => unknown = () => {};
  await phone.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(`${text}`);
      if (message.answer?.kind === "proof") forge(message.answer.proof);
      socket.send(JSON.stringify(message));
    });
  });
  const prizes = [{ pattern: "line", label: 'Thé "vert" \\ 🍵' }];
  await join(phone, await openWith(host, { prizes }), "Bo");
  await host.getByText("Add a phrase to the draw").click();
  await host.getByLabel("Phrase from the room").fill("紫の owl");
  await start(host);
  await call(host);
  await call(host);
  await expect(phone.getByRole("region", { name: "A fair draw" })).toContainText("紫の owl");
  await expect(button(phone, "Check the draw")).toHaveCount(0);
  await confirmed(host, "End round");

  const report = phone.getByRole("dialog");
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await button(phone, "Check the draw").tap();
  await expect(report.getByRole("status")).toHaveText("The draw checks out");
  await expect(report).toContainText("Your card is in it, unchanged.");
  await shot(phone, "bingo-proof");
  await expectAccessible(phone);
  const download = phone.waitForEvent("download");
  await button(phone, "Save the proof").tap();
  const saved = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(saved).toMatchObject({ format: 1, round: 1, phrase: "紫の owl" });

  await button(host, "Next round").click();
  for (const [fault, forgery] of FORGERIES) {
    forge = forgery;
    await button(phone, "Close").tap();
    await button(phone, "Check round 1").tap();
    await expect(report.getByRole("status")).toHaveText("The draw does not check out");
    await expect(report).toContainText(fault);
  }
});
