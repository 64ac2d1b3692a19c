import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { choose } from "../harness/controls";
import { button, chipsOf, chooseGame, openRoom } from "./players";

/** Collects the views that the server sends, which say what it made of the form. */
function viewsOf(page: Page) {
  const views: Record<string, unknown>[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) =>
      JSON.parse(`${payload}`, (_, value) => {
        if (value?.masks) views.push(value);
        return value;
      }),
    ),
  );
  return views;
}

test("a programme with a drawn pattern and house rules reaches the room", async ({ open }) => {
  const host = await open("desktop");
  const views = viewsOf(host);
  await host.goto("/new/bingo");
  await choose(host, "Four corners");
  await shot(host, "setup-desktop");
  await host.getByLabel("What is won (optional)").fill("Tea <b>");
  await host.getByText("House rules").click();
  await expect(host.getByText("leaves out I (16–30), N (31–45) and G (46–60)")).toBeVisible();

  await button(host, "Add another prize").click();
  const gallery = host.getByRole("dialog");
  expect(await gallery.locator("button:has(.bingo-picture)").count()).toBeGreaterThanOrEqual(40);
  await shot(host, "setup-gallery");
  await expectAccessible(host);
  await button(host, "Blackout").click();

  await button(host, "Add another prize").click();
  await choose(host, "Draw your own");
  await button(host, "Row 3, column 3, free").click();
  await expect(button(host, "Use this pattern")).toBeDisabled();
  await button(host, "Clear").click();
  for (const cell of ["1, column 1", "2, column 1", "3, column 1", "3, column 2"])
    await button(host, `Row ${cell}`).click();
  for (const [way, ways] of Object.entries({ Mirror: 2, Rotate: 8, Anywhere: 96 })) {
    await host.getByRole("switch", { name: way }).check();
    await expect(gallery.getByRole("status")).toHaveText(`${ways} ways to win`);
  }
  await shot(host, "setup-editor");
  await expectAccessible(host);
  await button(host, "Use this pattern").click();
  await button(host, "Play prize 3 earlier").press("Enter");
  await expect(button(host, "Play prize 2 earlier")).toBeFocused();

  await choose(host, "On a timer");
  await choose(host, "12");
  await host.getByLabel("When several have bingo").selectOption({ index: 2 });
  await host.getByLabel("Winners of each prize").selectOption("Play on until 3 have won");
  await host.getByLabel("After a false claim").selectOption("Wait 10 seconds to claim again");
  for (const rule of await host.getByRole("switch").all()) await rule.click();
  await shot(host, "setup-programme");
  await expectAccessible(host);
  await openRoom(host);
  expect(views[0]).toMatchObject({
    prizes: [
      { pattern: "four_corners", label: "Tea <b>" },
      { pattern: "custom", shape: { cells: 3105, rotate: true, mirror: true, anywhere: true } },
      { pattern: "blackout" },
    ],
    masks: [{ length: 1 }, { length: 96 }, { length: 1 }],
    interval_ms: 12_000,
    tie_ms: 5_000,
    winners_per_prize: 3,
    false_claim_ms: 10_000,
    auto_mark: true,
    late_cards_win: true,
    needs_latest_ball: true,
    free_center: false,
    skip_columns: true,
  });
});

test("90-ball starts with its three prizes, on the narrowest phone", async ({ open }) => {
  const host = await open("narrow", { colorScheme: "dark" });
  const views = viewsOf(host);
  await host.goto("/new/bingo");
  await button(host, "More patterns").click();
  await shot(host, "setup-gallery-narrow");
  await choose(host, "Draw your own");
  await shot(host, "setup-editor-narrow");
  await host.keyboard.press("Escape");
  await chooseGame(host, "90-ball");
  await expect(button(host, /change the pattern/)).toHaveText([
    "1. One line",
    "2. Two lines",
    "3. Full house",
  ]);
  await shot(host, "setup-90");
  await expectAccessible(host);
  await button(host, "Remove prize 2").click();
  await choose(host, "6");
  await choose(host, "My own set");
  await openRoom(host);
  const prizes = [{ pattern: "line" }, { pattern: "blackout" }];
  expect(views[0]).toMatchObject({ variant: "90", cards: 6, cage: true, prizes });
});

test("a word list is pasted or opened, and the page says what it understood", async ({ open }) => {
  const host = await open("phone", { insecure: true });
  const views = viewsOf(host);
  await host.goto("/new/bingo");
  await chooseGame(host, "Words");
  await choose(host, "3 × 3");
  const list = host.getByLabel("Your list");
  const chips = chipsOf(host);
  await list.fill("Sorry, go on\nYes, but\nyes, but");
  await expect(chips).toHaveText(["Sorry", "go on", "Yes", "but"]);
  await choose(host, "One per line");
  await expect(chips).toHaveText(["Sorry, go on", "Yes, but"]);
  await expect(host.getByText("1 repeat dropped.")).toBeVisible();
  await host.getByLabel("Your name").fill("Aki");
  await button(host, "Open the room").click();
  await expect(list).toBeFocused();
  await expect(list).toHaveAccessibleDescription("2 words. Add 6 more for these cards.");

  const upload = async (name: string, buffer: Buffer) => {
    const chooser = host.waitForEvent("filechooser");
    await button(host, "Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  };
  await upload(
    "big.xlsx",
    Buffer.from(`${"PK\x03\x04".padEnd(30, "\0")}xl/`.padEnd(600_000, "\0")),
  );
  await expect(host.getByText("big.xlsx: This is too large for a word list.")).toBeVisible();
  await expect(chips).toHaveCount(2);

  const words = ["café", "りんご", "🍎", "<i>x</i>", "sea lion", "owl", "- fox", "elk, red"];
  await upload("list.csv", Buffer.from(`\ufeffWord\r\n"${words.join('";;\r\n"')}"`, "utf16le"));
  await expect(host.getByLabel("Leave out titles and headings")).toHaveAccessibleDescription(
    "Word",
  );
  await expect(chips).toHaveText(words);
  await shot(host, "setup-words");
  await expectAccessible(host);

  // Submitted before the last word has been read back.
  await list.fill(`${await list.inputValue()}\nbee`);
  await openRoom(host);
  expect(views[0]).toMatchObject({ variant: "words", size: 3, words: [...words, "bee"] });

  await button(host, "Change the game").click();
  await expect(chips).toHaveText([...words, "bee"]);
  await chooseGame(host, "80-ball");
  await button(host, "Save changes").click();
  await expect.poll(() => views.at(-1)).toMatchObject({ variant: "80", words: [] });
});
