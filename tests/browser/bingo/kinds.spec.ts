// Clues, pictures, no caller and Tambola, each from set-up to a win.
import { expect, type Page, shot, test } from "../harness";
import { enter, makePaper, openScreen, printSheets, start } from "./host";
import { button, cardsOf, cell, cellNames, chipsOf, chooseGame, join, openRoom } from "./players";

const markAll = async (guest: Page, names: string[]) => {
  for (const name of names) await cell(cardsOf(guest), name).click();
};

async function shotEach(game: string, pages: Record<string, Page>): Promise<void> {
  for (const [name, page] of Object.entries(pages)) await shot(page, `${game}-${name}`);
}

async function printAndReturn(host: Page, name: string): Promise<void> {
  await makePaper(host, 4);
  const previewed = await host.locator(".paper-sheet").count();
  await expect(host.locator(".paper-sheet [data-card]")).toHaveCount(4);
  expect(await printSheets(host, name)).toBe(previewed);
  await host.getByRole("link", { name: "Back to the desk" }).click();
}

/** A photo-sized picture of an emoji. */
async function picture(page: Page, name: string, emoji: string, hue: number) {
  const data = await page.evaluate(
    ([emoji, hue]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      pen.fillStyle = `hsl(${hue} 60% 80%)`;
      pen.fillRect(0, 0, 1600, 1200);
      pen.fillStyle = "#000";
      pen.font = "900px sans-serif";
      pen.fillText(`${emoji}`, 250, 920);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    },
    [emoji, hue],
  );
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(data, "base64") };
}

test("a class finds the answers to clues, which stay hidden until revealed", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  await host.goto("/new/bingo");
  await chooseGame(host, "Clues");
  await host.getByLabel("Start from").selectOption({ label: "Times tables" });
  await host.getByRole("radio", { name: "3 × 3" }).check();
  await expect(host.getByRole("img", { name: "A preview of the card" })).toBeVisible();
  await shot(host, "clues-setup");
  await join(guest, await openRoom(host), "Bo");

  await makePaper(host, 4);
  await host.getByRole("radio", { name: "Call list" }).check();
  await expect(host.locator(".paper-sheets")).toContainText("7 × 8");
  expect(await printSheets(host, "clues-call-list")).toBe(2);
  await host.getByRole("link", { name: "Back to the desk" }).click();
  const screen = await openScreen(host);
  await start(host);

  const card = await cellNames(cardsOf(guest));
  const row = card.slice(0, 3);
  const found = new Set<string>();
  const clues = guest.getByRole("list", { name: "Clues so far" }).getByRole("listitem");
  for (let calls = 1; found.size < row.length; calls++) {
    await button(host, /^(First|Next) clue$/).click();
    await expect(clues).toHaveCount(calls);
    const clue = (await guest.locator(".bingo-clue bdi").textContent()) ?? "";
    const [a, b] = clue.split("×").map(Number);
    await expect(screen.locator(".bingo-clue")).toContainText(clue);
    await expect(clues.first().locator("b")).toHaveCount(0);
    await expect(screen.locator(".bingo-clue b")).toHaveCount(0);
    if (calls === 3) {
      await button(guest, "Bingo!").click();
      await expect(guest.getByText("Mark the whole pattern first.")).toBeVisible();
      await button(host, "Reveal").click();
      await expect(screen.locator(".bingo-clue b")).toHaveText(`${a * b}`);
      await expect(clues.first().locator("b")).toHaveText(`${a * b}`);
      await shotEach("clues", { screen, phone: guest, desk: host });
    }
    if (row.includes(`${a * b}`)) found.add(`${a * b}`);
    await host.keyboard.press("Shift");
  }
  await markAll(guest, row);
  await button(guest, "Bingo!").click();
  const pairs = screen.getByRole("list", { name: "The winning answers and their clues" });
  await expect(pairs.getByRole("listitem").first()).toHaveText(/^\d+ × \d+ \d+$/);
  await shot(screen, "clues-win");
  await shot(guest, "clues-win-phone");
});

test("photos are captioned, called large, printed, and kept for next time", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  await host.goto("/new/bingo");
  await chooseGame(host, "Pictures");
  const names = "red_bus cat dog Cat apple tree-house boat cake rose".split(" ");
  const emoji = [..."🚌🐱🐶🐈🍎🌳⛵🎂🌹"];
  const files = await Promise.all(
    names.map((name, at) => picture(host, `${name}.JPG`, emoji[at], at * 40)),
  );
  const notes = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") };
  await host.locator("input[type=file]").setInputFiles([...files, files[0], notes]);
  await expect(
    host.getByRole("alert").filter({ hasText: "notes.jpg is not a picture" }),
  ).toContainText("red_bus.JPG is already here");
  await host.reload();
  await expect(host.getByLabel("Caption of picture 4")).toHaveValue("Cat 2");
  await expect(host.getByLabel("Caption of picture 6")).toHaveValue("tree house");
  await shot(host, "pictures-setup");
  await join(guest, await openRoom(host, { Calling: "My own set" }), "Bo");
  const loaded = (page: Page) => () =>
    page
      .locator("img.bingo-photo")
      .evaluateAll((all: HTMLImageElement[]) => all.filter((it) => it.naturalWidth > 0).length);
  await expect.poll(loaded(guest)).toBe(8);

  await printAndReturn(host, "pictures-cards");
  const screen = await openScreen(host);
  await start(host);
  const row = (await cellNames(cardsOf(guest))).slice(0, 3);
  await enter(host, row);
  await expect(screen.getByRole("heading", { name: row[2], exact: true })).toBeVisible();
  await expect.poll(loaded(screen)).toBe(3);
  await markAll(guest, row);
  await shotEach("pictures", { screen, phone: guest, desk: host });
  await button(guest, "Bingo!").click();
  await expect(screen.getByRole("heading", { name: "Bo wins!" })).toBeVisible();
  await shot(screen, "pictures-win");

  await host.goto("/new/bingo");
  await chooseGame(host, "Pictures");
  await host.getByLabel("Start from").selectOption({ label: "Yours 1: red bus, cat, dog… (9)" });
  await expect.poll(loaded(host)).toBe(17);
});

test("a meeting needs no start, and its host can disallow a win", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  await host.goto("/new/bingo");
  await chooseGame(host, "No caller");
  await host.getByLabel("Start from").selectOption({ label: "Video meeting" });
  await join(guest, await openRoom(host), "Bo");
  await expect(button(host, "Start the round")).toHaveCount(0);
  await printAndReturn(host, "meeting-cards");
  const screen = await openScreen(host);
  await expect(screen.getByText("Mark each thing as it happens")).toBeVisible();

  const card = await cellNames(cardsOf(guest));
  await markAll(guest, card.slice(0, 5));
  await shotEach("meeting", { screen, phone: guest, desk: host });
  await button(guest, "Bingo!").click();
  await expect(screen.locator(".bingo-card.won [data-winning]")).toHaveCount(5);
  await shot(screen, "meeting-win");

  await button(host, /^Disallow .?Bo.?’s win$/).click();
  await button(host, "Disallow").click();
  await expect(guest.getByText("The host has disallowed a win.")).toBeVisible();
  await expect.poll(() => cellNames(cardsOf(guest), true)).toEqual([]);
  await markAll(guest, card.slice(5, 10));
  await button(guest, "Bingo!").click();
  await expect(guest.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("in Tambola all prizes are open, and a board shows which are left", async ({ open }) => {
  const [host, guest] = [await open("desktop"), await open("phone")];
  await host.goto("/new/bingo");
  await chooseGame(host, "Tambola (Housie)");
  await shot(host, "tambola-setup");
  await join(guest, await openRoom(host, { Calling: "My own set" }), "Bo");
  await printAndReturn(host, "tambola-cards");
  const screen = await openScreen(host);
  await start(host);

  const ticket = await cellNames(cardsOf(guest));
  await enter(host, ticket.slice(5, 10));
  await markAll(guest, ticket.slice(5, 10));
  await expect(guest.getByText("Complete!")).toBeVisible();
  await button(guest, "Bingo!").click();
  const won = screen.locator(".bingo-screen-side [data-won] b");
  await expect(won).toHaveText(["Early five", "Middle line"]);
  const rest = [...ticket.slice(0, 5), ...ticket.slice(10)];
  await enter(host, rest);
  await expect(guest.locator(".bingo-prize-board li:not([data-won])")).toHaveCount(4);
  await shotEach("tambola", { screen, phone: guest, desk: host });
  await button(guest, "Bingo!").click();
  await expect(screen.getByText("Full house, in 15 calls")).toBeVisible();
  await shot(screen, "tambola-win");
});

test("a table of pairs becomes a game of clues, which outlasts another game", async ({ open }) => {
  const host = await open("desktop");
  await host.goto("/new/bingo");
  const answers = "one two three four five six seven eight".split(" ");
  const table = ["Answer;Clue", ...answers.map((word, at) => `${word};${at}, and 1 more`)];
  await chooseGame(host, "Words");
  await host.getByRole("radio", { name: "3 × 3" }).check();
  await host.locator("textarea").fill(table.join("\r\n"));
  await button(host, "Use the second column as clues").click();
  await openRoom(host);
  for (const game of ["Tambola (Housie)", "Clues"]) {
    await button(host, "Change the game").click();
    // A person is slower than the page, which reads the list back as the form opens.
    if (game !== "Clues") await expect(chipsOf(host)).toHaveCount(answers.length);
    await chooseGame(host, game);
    await host.getByRole("dialog").locator("[type=submit]").click();
    await expect(host.getByRole("dialog")).toHaveCount(0);
  }
  await start(host);
  await button(host, "First clue").click();
  const pair = host.getByRole("list", { name: "Clues so far" }).getByRole("listitem");
  const clue = (await pair.locator("bdi").textContent()) ?? "";
  await expect(pair.locator("b")).toHaveText(
    answers[Number(clue.match(/^(\d), and 1 more$/)?.[1])],
  );
});
