import { expect, type Page, shot, test } from "../harness";
import { choose, downloaded } from "../harness/controls";
import { callByKey, checkCard, enter, handOut, makePaper, printedOn, start } from "./host";
import { button, chooseGame, linesOf, numbered } from "./players";

const WORDS = "otter, heron, 🦊, badger, red kite, newt, mole, wren, hare, stoat";
const X = [0, 4, 6, 8, 16, 18, 20, 24];

/** What is written in the cells of a phone's card, in reading order. The free cell is blank. */
async function cardOf(phone: Page, cells: number): Promise<string[]> {
  const all = phone.getByRole("region", { name: "Your cards" }).locator(".bingo-cell");
  await expect(all).toHaveCount(cells);
  return (await all.allTextContents()).map((cell) => cell.trim());
}

async function claim(phone: Page): Promise<void> {
  await expect(phone.getByText("Complete!")).toBeVisible();
  await button(phone, "Bingo!").tap();
}

test("a night of three rounds, with a big screen, two phones and a paper card", async ({
  open,
}) => {
  test.slow();
  const still = { reducedMotion: "reduce", insecure: true } as const;
  const [host, screen] = [await open("desktop", still), await open("projector", still)];
  const [bea, cal] = [await open("phone", still), await open("narrow", still)];
  const announced = (name: string) => expect(screen.getByRole("heading", { name })).toBeVisible();

  let called = new Set<string>();
  /** Calls until each of these holders has one of their ways to win. */
  const callUntil = async (...holders: string[][][]) => {
    const isComplete = (way: string[]) => way.every((ball) => called.has(ball));
    while (!holders.every((ways) => ways.some(isComplete)))
      called = new Set((await callByKey(host)).map((ball) => ball.replace(/^[BINGO] /, "")));
  };
  const nextRound = async (change: () => Promise<void>, stopsPaper = false) => {
    called = new Set();
    await button(host, "Next round").click();
    await button(host, "Change the game").click();
    await change();
    await button(host, "Save changes").click();
    if (stopsPaper) await button(host, "Save anyway").click();
    await expect(host.getByRole("dialog")).toHaveCount(0);
  };

  await test.step("the host sets up three prizes and prints cards, and guests come in", async () => {
    await host.goto("/new/bingo");
    for (const pattern of ["Letter X", "Blackout"]) {
      await button(host, "Add another prize").click();
      await button(host, pattern).click();
    }
    await host.getByLabel("What is won as prize 3").fill("The hamper");
    await host.getByText("House rules").click();
    await host.getByRole("switch", { name: "Mark cards automatically" }).check();
    await host.getByLabel("Your name").fill("Aki");
    await button(host, "Open the room").click();
    const link = await host.getByLabel("Invitation link").inputValue();
    await screen.goto(`${link}/screen`);
    await makePaper(host, 4);
    for (const [name, phone] of Object.entries({ Bea: bea, Cal: cal })) {
      await phone.goto(link);
      await phone.getByLabel("Your name").fill(name);
      await button(phone, "Get my card").tap();
    }
    await announced("2 guests are here");
  });

  await test.step("75-ball: paper shares the line with a phone, then an X and a blackout", async () => {
    const [paper, beas, cals] = [
      await printedOn(host, 3),
      await cardOf(bea, 25),
      await cardOf(cal, 25),
    ];
    await host.getByRole("link", { name: "Back to the desk" }).click();
    await handOut(host, "1-3");
    await expect(host.getByText("5 cards in play")).toBeVisible();
    await host.getByText("Add a phrase to the draw").click();
    await host.getByLabel("Phrase from the room").fill("purple otter");
    await shot(host, "night-lobby");
    await start(host);
    await expect(screen.getByText("purple otter")).toBeVisible();

    await callUntil(linesOf(paper).map(numbered), linesOf(cals).map(numbered));
    await claim(cal);
    await announced("Cal wins!");
    await host.keyboard.press("b");
    await expect(await checkCard(host, 3)).toHaveText("Card 3 shares the prize!");
    await host.keyboard.type("Nan\n");
    await announced("Cal and Nan win!");
    await button(host, "Carry on").click();
    await expect(host.getByRole("dialog")).toHaveCount(0);
    await shot(host, "night-shared");
    await shot(screen, "night-shared-screen");

    await callUntil([beas.filter((_, cell) => X.includes(cell))]);
    await claim(bea);
    await announced("Bea wins!");
    await callUntil([numbered(cals)]);
    await claim(cal);
    await expect(cal.getByRole("heading", { name: "You win!" })).toBeVisible();
    await announced("Cal wins!");
    await expect(screen.getByText("The hamper", { exact: true })).toBeVisible();
    await button(bea, "Check the draw").tap();
    await expect(bea.getByRole("dialog")).toContainText("The draw checks out");
    await button(bea, "Close").tap();
  });

  await test.step("90-ball from a real cage: one line, two lines, full house", async () => {
    await nextRound(async () => {
      await chooseGame(host, "90-ball");
      await choose(host, "My own set");
      await shot(host, "night-change");
    }, true);
    await expect(host.getByText("Your paper cards were made for another game")).toBeVisible();
    const ticket = await cardOf(bea, 15);
    await start(host);
    for (const [row, prize] of ["One line", "Two lines", "Full house"].entries()) {
      await enter(host, ticket.slice(row * 5, row * 5 + 5));
      await claim(bea);
      await expect(screen.getByText(`${prize}, in ${row * 5 + 5} calls`)).toBeVisible();
    }
    await announced("Bea wins!");
  });

  await test.step("words, and the night's results", async () => {
    await nextRound(async () => {
      await chooseGame(host, "Words");
      await host.getByRole("radio", { name: /^3\s*×\s*3$/ }).check();
      await host.getByLabel("Your list").fill(WORDS);
      for (const prize of [3, 2]) await button(host, `Remove prize ${prize}`).click();
      await choose(host, "By hand");
    });
    const card = await cardOf(cal, 9);
    await button(host, "New cards").click();
    await button(host, "Deal new cards").click();
    await expect.poll(() => cardOf(cal, 9)).not.toEqual(card);
    await start(host);
    await callUntil([(await cardOf(cal, 9)).slice(0, 3)]);
    await claim(cal);
    await announced("Cal wins!");
    await expect(screen.locator(".bingo-leaderboard li")).toHaveText([
      "1 Bea 4 wins",
      "2 Cal 3 wins",
      "3 Nan 1 win",
    ]);
    await shot(host, "night-end");

    const rows = (await downloaded(button(host, "Download the results (CSV)")))
      .trim()
      .split("\r\n")
      .slice(1);
    const wins = rows.map((row) => row.replaceAll('"', "").split(","));
    expect(
      wins.map(([round, prize, , , name, , paper]) => `${round}.${prize} ${name} ${paper}`),
    ).toEqual([
      "1.1 Cal no",
      "1.1 Nan yes",
      "1.2 Bea no",
      "1.3 Cal no",
      "2.1 Bea no",
      "2.2 Bea no",
      "2.3 Bea no",
      "3.1 Cal no",
    ]);
  });
});
