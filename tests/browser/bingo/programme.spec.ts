import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { choose, downloaded } from "../harness/controls";
import {
  callByKey,
  checkCard,
  enter,
  handOut,
  openScreen,
  openWith,
  printSheets,
  results,
  section,
} from "./host";
import { button, callList, chooseGame, join, numbered, openRoom } from "./players";
import { atSizes, LAPTOP, NARROW, PHONE, PROJECTORS } from "./sizes";

test.use({ serverFlags: ["--no-rate-limits"] });

const NAMES = ["Blue", "Orange", "Green", "Yellow", "Pink"];
const LOGO = {
  name: "lions.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000"><circle cx="1500" cy="1000" r="900" fill="#d9a400"/>
     <text x="1500" y="1350" font-size="1000" text-anchor="middle" font-family="serif">LC</text></svg>`,
  ),
};

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const programmeOn = (page: Page) => page.locator(".bingo-programme li b");

async function cardOf(phone: Page, numbers: number): Promise<string[]> {
  const cells = phone.getByRole("region", { name: "Your cards" }).locator(".bingo-cell");
  await expect.poll(async () => numbered(await cells.allTextContents())).toHaveLength(numbers);
  return numbered(await cells.allTextContents());
}

async function addGame(host: Page, prize: string, set: () => Promise<void>): Promise<void> {
  await button(host, "Add a game").click();
  await set();
  await host.getByLabel("What is won (optional)").fill(prize);
  await button(host, "Save the game").click();
  await expect(host.getByRole("dialog")).toHaveCount(0);
}

async function planFiveGames(host: Page): Promise<void> {
  await host.getByLabel("Title of the event").fill("Lions Friday Bingo");
  await addGame(host, "£10", async () => {
    await choose(host, "My own set");
    await button(host, "Options for prize 1").click();
    await button(host, "Or another pattern").click();
    await button(host, "Four corners").click();
    await shot(host, "programme-prize-options");
    await button(host, "Done").click();
  });
  await addGame(host, "£20", async () => {
    await choose(host, "Blackout");
    await choose(host, "By hand");
    await button(host, "Options for prize 1").click();
    await button(host, "Remove Four corners").click();
    await host.getByRole("switch", { name: "Jackpot" }).check();
    await host.getByLabel("The jackpot is").fill("£100");
    await button(host, "Done").click();
    await host.getByText("House rules").click();
    await host.getByLabel("Wild numbers").selectOption("Odd or even, as the first ball is");
    await host.getByRole("switch", { name: "An interval after this game" }).check();
    await host.getByLabel("Message on the screen").fill("Tea at the back");
    await shot(host, "programme-game");
    await expectAccessible(host);
  });
  await addGame(host, "A hamper", async () => {
    await chooseGame(host, "90-ball");
    await choose(host, "One line");
    await choose(host, "My own set");
  });
  // These two are entered the wrong way round.
  await addGame(host, "Wine", async () => {
    await choose(host, "Pink");
    await chooseGame(host, "80-ball");
    await choose(host, "Four corners");
  });
  await addGame(host, "£5", () => chooseGame(host, "30-ball"));
  await button(host, "Play Game 5: Yellow earlier").click();
  await expect(programmeOn(host)).toHaveText(NAMES);
}

test("two nights of one five-game programme, with books and phones, and one press between games", async ({
  open,
  server,
}) => {
  test.slow();
  const still = { reducedMotion: "reduce", insecure: true, timezoneId: "Asia/Tokyo" } as const;
  const [host, bea, cal] = [
    await open("desktop", still),
    await open("phone", still),
    await open("narrow", still),
  ];
  const path = await openRoom(host);
  /** What is printed in each book, for each game. */
  const books: Record<string, string[]> = {};

  await test.step("days ahead, the host plans the games and prints the programme and the books", async () => {
    await section(host, "Room options");
    await button(host, "Title, logo and colours").click();
    await host.getByRole("dialog").locator("[type=file]").setInputFiles(LOGO);
    await choose(host, "Blue");
    await expect(button(host, "Remove the logo")).toBeVisible();
    await shot(host, "programme-appearance");
    await button(host, "Done").click();
    await (await section(host, "Programme"))
      .getByRole("link", { name: "Plan a programme" })
      .click();
    await planFiveGames(host);
    await host.getByLabel("Date of the event").fill("2027-01-08");
    await shot(host, "programme-page");
    await expectAccessible(host);
    expect(await printSheets(host, "programme")).toBe(1);

    await host.getByRole("link", { name: "Make and print books" }).click();
    await host.getByLabel("How many books").fill("6");
    await button(host, "Make books").click();
    await expect(button(host, "Print 6 books on 10 sheets")).toBeEnabled();
    await shot(host, "programme-books");
    await expectAccessible(host);
    expect(await printSheets(host, "books")).toBe(10);
    // One corner of the first five sheets is the first book, in order.
    const corners = host.locator(".paper-sheet svg > g:first-child");
    for (const [game, name] of NAMES.entries())
      await expect(corners.nth(game)).toContainText(
        new RegExp(`Lions.*January 8.*2027.*Game\\s${game + 1}: ${name}Book 1`),
      );
    for (const page of await host.locator("[data-book]").all()) {
      const key = `${await page.getAttribute("data-book")}.${await page.getAttribute("data-game")}`;
      books[key] = numbered(await page.locator(".paper-cells text").allTextContents());
    }
    expect(new Set(Object.values(books).map(String)).size).toBe(30);
    await host.getByRole("link", { name: "Back to the desk" }).click();
  });

  const screen = await openScreen(host);
  const bookWins = async (book: number, balls: string[]) => {
    await enter(host, balls);
    await button(host, "Check a paper card").click();
    await expect(await checkCard(host, book)).toHaveText(`Book ${book} is a winner!`);
    await button(host, "Award the prize").click();
    await button(host, "Carry on").click();
    await expect(heading(screen, `Book ${book} wins!`)).toBeVisible();
  };
  const beaWins = async () => {
    await button(bea, "Bingo!").tap();
    await expect(heading(screen, "Bea wins!")).toBeVisible();
  };
  /** The only press between two games. */
  const startGame = async (game: number) => {
    const name = `Game ${game}: ${NAMES[game - 1]}`;
    await button(host, `Start ${name}`).click();
    await expect(button(host, "End round")).toBeVisible();
    for (const page of [bea, screen]) await expect(page.locator(".bingo-round")).toHaveText(name);
  };

  const playNight = async (book: number, isFirst: boolean) => {
    const look = async (name: string) => {
      if (!isFirst) return;
      await shot(host, `programme-${name}-desk`);
      await atSizes(screen, `programme-${name}-screen`, PROJECTORS);
      await atSizes(bea, `programme-${name}-phone`, [NARROW, PHONE]);
    };
    await handOut(host, `${book}`);
    await expect(host.getByText("1 handed out, for every game tonight.")).toBeVisible();
    await look("lobby");

    await startGame(1);
    await bookWins(
      book,
      [0, 4, 19, 23].map((cell) => books[`${book}.1`][cell]),
    );
    await expect(screen.getByText("Four corners, in 4 calls")).toBeVisible();
    for (const page of [bea, screen])
      await expect(page.locator(".bingo-up-next")).toContainText(
        /Next Game\s2: Orange Blackout: £20/,
      );
    await look("won");

    await startGame(2);
    const card = await cardOf(bea, 24);
    let calls = await callByKey(host);
    const parity = Number(calls[0].slice(2)) % 2;
    await expect(screen.locator(".bingo-screen-wild")).toHaveText(
      `${parity ? "Odd" : "Even"} numbers are wild`,
    );
    await look("wild");
    const needed = card.filter((ball) => Number(ball) % 2 !== parity);
    while (!needed.every((ball) => calls.some((call) => call.slice(2) === ball)))
      calls = await callByKey(host);
    await beaWins();
    await expect(screen.getByText("£20 · Jackpot! £100")).toBeVisible();
    await button(bea, "Check the draw").tap();
    await expect(bea.getByRole("dialog")).toContainText("The draw checks out");
    await button(bea, "Close").tap();

    await button(host, "Start the interval").click();
    for (const page of [bea, screen])
      await expect(page.locator(".bingo-interlude")).toHaveText(
        /Interval1[45]:\d\dTea at the back/,
      );
    await look("interval");
    await startGame(3);
    await enter(host, (await cardOf(bea, 15)).slice(0, 5));
    await beaWins();
    await startGame(4);
    await bookWins(book, books[`${book}.4`]);
    await startGame(5);
    const square = await cardOf(bea, 16);
    await enter(
      host,
      [0, 3, 12, 15].map((cell) => square[cell]),
    );
    await beaWins();
    await expect(screen.getByText("That was the last game.")).toBeVisible();
    await expect(screen.locator(".bingo-leaderboard li")).toHaveText([
      "1 Bea 3 wins",
      `2 Book ${book} 2 wins`,
    ]);
    await look("end");
  };

  await test.step("the first night", async () => {
    await bea.goto(path);
    await expect(heading(bea, "Lions Friday Bingo")).toBeVisible();
    await expect(bea.locator(".bingo-logo")).toHaveJSProperty("naturalWidth", 400);
    await shot(bea, "programme-invitation");
    await join(bea, path, "Bea");
    await join(cal, path, "Cal");
    await expect(screen.locator(".bingo-arrivals li")).toHaveText(["Cal", "Bea"]);
    await expect(programmeOn(bea)).toHaveText(NAMES);
    await playNight(2, true);
  });

  await test.step("a week later: the same code, programme and books, and no scores", async () => {
    await cal.goto("/");
    await expect(
      cal.getByRole("link", { name: /Lions Friday Bingo/ }).locator("img"),
    ).toBeVisible();
    await shot(cal, "programme-home");
    await server.kill();
    await server.start();
    await host.reload();
    await bea.reload();
    await expect(host.getByText("1 here")).toBeVisible();
    await expect(bea.locator(".bingo-leaderboard")).toBeVisible();
    await button(host, "New night").first().click();
    await button(host, "Begin the night").click();
    await expect(host.locator(".desk-guests bdi")).toHaveText(["Bea"]);
    await expect(host.getByLabel("Numbers handed out")).toHaveValue("");
    await expect(bea.locator(".bingo-leaderboard")).toHaveCount(0);
    await cal.goto(path);
    await expect(cal.getByText(/Welcome back, .Cal/)).toBeVisible();
    await shot(cal, "programme-welcome-back");
    await button(cal, "Get my card").tap();
    await playNight(5, false);
  });

  await test.step("each night has its results", async () => {
    const brief = (rows: Record<string, string>[]) =>
      rows.map(
        (it) =>
          `${it.night} ${it.game} ${it.pattern_name} ${it.label}${it.jackpot} ${it.name || it.card}`,
      );
    const expected = (night: number, book: number) => [
      `${night} Blue Four corners £10 ${book}`,
      `${night} Orange Blackout £20£100 Bea`,
      `${night} Green One line A hamper Bea`,
      `${night} Yellow Full card £5 ${book}`,
      `${night} Pink Four corners Wine Bea`,
    ];
    await expect(host.getByLabel("Results of")).toHaveValue(/^Night 2/);
    const tonight = await results(host);
    expect(brief(tonight)).toEqual(expected(2, 5));
    const { date, time, time_zone } = tonight[4];
    expect(time_zone).toBe("Asia/Tokyo");
    expect(Math.abs(Date.parse(`${date}T${time}+09:00`) - Date.now())).toBeLessThan(600_000);
    await host.getByLabel("Results of").selectOption({ index: 1 });
    expect(brief(await results(host))).toEqual(expected(1, 2));
  });
});

test("a programme is edited in mid-round, saved as a file, and opened in another room", async ({
  open,
}) => {
  const host = await open("phone");
  const programme = [
    { name: "Blue", color: "blue", intermission: { length_ms: 600_000, message: "Tea" } },
    { name: "Café ☕", variant: "90", cards: 2 },
    { name: "Pink", wild: "odd" },
  ];
  const path = await openWith(host, { title: "Friday", programme });
  await button(host, "Start Game 1: Blue").tap();
  await button(host, "Call the first ball").tap();
  await expect(callList(host)).toHaveCount(1);
  await host.goto(`${path}/programme`);
  await expect(button(host, "Remove Game 1: Blue")).toBeDisabled();
  await button(host, "Play Game 3: Pink earlier").press("Enter");
  await expect(programmeOn(host)).toHaveText(["Blue", "Pink", "Café ☕"]);
  await expect(button(host, "Play Game 2: Pink earlier")).toBeFocused();
  await atSizes(host, "programme-edit", [NARROW, PHONE]);
  const saved = await downloaded(button(host, "Save as a file"));
  await host.goto(path);
  await expect(callList(host)).toHaveCount(1);

  await host.goto(`${await openWith(host, {})}/programme`);
  const upload = (buffer: Buffer) =>
    host.locator("[type=file]").setInputFiles({ name: "friday.json", mimeType: "", buffer });
  const faults = [
    [saved.slice(0, 200), "cannot be read as JSON"],
    ["[]", "holds no programme"],
    [saved.replace('"cards": 2', '"cards": 9'), "programme[2]: cards: each guest has 1 to 6"],
    [" ".repeat(15_000_001), "far too large"],
  ];
  for (const [text, why] of faults) {
    await upload(Buffer.from(text));
    await expect(host.getByRole("alert")).toContainText(why);
  }
  // As Notepad saves it under "Unicode".
  await upload(Buffer.from(`\ufeff${saved.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(host.getByLabel("Title of the event")).toHaveValue("Friday");
  expect(await downloaded(button(host, "Save as a file"))).toBe(saved);

  await host.getByRole("link", { name: "Make and print books" }).tap();
  await choose(host, "6");
  await host.getByLabel("How many books").fill("1");
  await button(host, "Make books").tap();
  await expect(button(host, "Print 1 book on 3 sheets")).toBeEnabled();
  await atSizes(host, "programme-books", [NARROW, LAPTOP]);
  expect(await printSheets(host, "books-of-six")).toBe(3);
  await button(host, "Delete 1").tap();
  await button(host, "Delete").tap();
  await expect(host.getByText("Your books will be shown here.")).toBeVisible();
});
