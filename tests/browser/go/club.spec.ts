import { expect, expectAccessible, shot, test } from "../harness";
import { downloaded } from "../harness/controls";
import {
  button,
  byoYomi,
  clock,
  confirmed,
  create,
  heading,
  markDead,
  pass,
  playOut,
  point,
  seat,
  select,
  sit,
  stone,
  stones,
} from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("a handicap game in byo-yomi, through an undo, a disputed count and a rematch", async ({
  open,
}) => {
  test.slow();
  const aki = await open("desktop");
  const bo = await open("phone");
  const path = await create(aki, 7, "Chinese", async () => {
    await select(aki, "Handicap").selectOption("2 stones");
    await aki.getByRole("radio", { name: "Fixed" }).check();
    await expect(aki.getByLabel("Komi")).toHaveValue("0.5");
    await byoYomi(aki, 0, 3, 120);
    await expectAccessible(aki);
    await shot(aki, "go-club-setup");
  });

  await test.step("the invitation gives the terms, and White moves first", async () => {
    await bo.goto(path);
    await expect(bo.getByText("White gets 2 points for the handicap stones.")).toBeVisible();
    await expect(bo.getByText("3 periods of 2 min")).toBeVisible();
    await shot(bo, "go-club-invited");
    await sit(bo, path);
    expect(await stones(bo, "")).toEqual(["C3", "E5"]);
    await playOut(bo, aki, "F4 E4");
    await expect(clock(aki, "white")).toHaveText(/^1:\d\d 3 periods$/);
    await expect(clock(bo, "black")).toHaveText("2:00 3 periods");
  });

  await test.step("an undo hands the clock back", async () => {
    await button(aki, "Undo").click();
    await button(bo, "Allow").tap();
    await expect(clock(bo, "black")).toHaveAttribute("data-running", "true");
    await expect(clock(bo, "white")).toHaveText("2:00 3 periods");
    await button(aki, "To the start").click();
    await expect.poll(() => stones(aki, "")).toEqual(["C3", "E5"]);
    await button(aki, "Back to the game").click();
    await playOut(aki, bo, "E4 F5 E3 F3 E2 F2 E6 F6 E7 F7 E1 F1 C5 A1");
  });

  await test.step("they disagree about a stone, and play it out", async () => {
    await pass(aki);
    await pass(bo);
    await expect(bo.getByRole("main").getByText(/^The server proposed/)).toBeVisible();
    await expect(aki.locator(".go-clock[data-running=true]")).toHaveCount(0);
    await markDead(aki, ["A1"]);
    await button(aki, "Accept score").click();
    await expect(seat(bo, "black")).toContainText("accepted");
    await shot(bo, "go-club-count");
    await point(bo, "A1");
    await expect(stone(aki, "A1")).toBeAttached();
    await expect(seat(aki, "black")).not.toContainText("accepted");
    await button(aki, "Resume play").click();
    await expect(clock(bo, "black")).toHaveAttribute("data-running", "true");
    await playOut(aki, bo, "A2");
    await pass(bo);
    await playOut(aki, bo, "B1");
    await pass(bo);
    await pass(aki);
    await markDead(aki, []);
    await button(aki, "Accept score").click();
    await expect(seat(bo, "black")).toContainText("accepted");
    await button(bo, "Accept score").tap();
    await expect(heading(aki, "Black wins by 18.5 points")).toBeVisible();
    await expect(bo.getByRole("row", { name: /handicap/ })).toHaveText("For the handicap02");
    await expect(bo.getByText(/stays at its link until \d+ \w+ \d{4}/)).toBeVisible();
    await shot(aki, "go-club-result");
    const record = await downloaded(aki.getByRole("link", { name: "Download SGF" }).last());
    for (const property of ["HA[2]", "RE[B+18.5]"]) expect(record).toContain(property);
  });

  await test.step("a rematch swaps the colours, and keeps the seat", async () => {
    await aki.getByRole("radio", { name: "Swap" }).check();
    await button(aki, "Rematch").click();
    await expect(heading(aki, "Waiting for your opponent")).toBeVisible();
    const stranger = await open("phone");
    await stranger.goto(aki.url());
    await expect(stranger.getByText("The seat is kept for someone else.")).toBeVisible();
    await expect(bo.getByText("you play Black with the handicap")).toBeVisible();
    await expectAccessible(bo);
    await shot(bo, "go-club-offer");
    await button(bo, "Accept the rematch").tap();
    await expect(seat(aki, "black")).toContainText("Bo");
    await playOut(aki, bo, "C5");
    expect(await stones(bo, "[data-color=black]")).toEqual(["C3", "E5"]);
    await expect(clock(bo, "white")).toHaveText("2:00 3 periods");
  });

  await test.step("two offers at once end in one game", async () => {
    await confirmed(bo, "Resign");
    for (const page of [aki, bo]) await page.getByRole("radio", { name: "Swap" }).check();
    const offers = await Promise.all(
      [aki, bo].map((page) => button(page, "Rematch").elementHandle()),
    );
    await Promise.all(offers.map((offer) => offer?.dispatchEvent("click")));
    for (const page of [aki, bo]) await expect(seat(page, "black")).toContainText("Aki");
    expect(bo.url()).toBe(aki.url());
  });

  await test.step("kept colours are shown to the other player, whatever they had chosen", async () => {
    await confirmed(bo, "Resign");
    await bo.getByRole("radio", { name: "Swap" }).check();
    await button(aki, "Rematch").click();
    await expect(bo.getByText("Same terms, and you play White.")).toBeVisible();
    await button(bo, "Accept the rematch").tap();
    await expect(heading(bo, "Your move")).toBeVisible();
    await expect(seat(bo, "black")).toContainText("Aki");
  });
});

test("two people at one screen place stones, undo to the start and count", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/new/go");
  await page.getByRole("radio", { name: "At this screen" }).check();
  await page.getByRole("radio", { name: "9×9", exact: true }).check();
  await select(page, "Rules").selectOption("Tromp-Taylor");
  await select(page, "Handicap").selectOption("2 stones");
  await button(page, "Create the game").click();
  await expect(page.getByText("2 stones to go")).toBeVisible();
  await expect(button(page, "Pass")).toBeDisabled();
  const put = async (points: string[]) => {
    for (const at of points) {
      await point(page, at);
      await expect(stone(page, at)).toBeAttached();
      await expect(stone(page, at, "sent")).toHaveCount(0);
    }
  };
  await put(["C3", "D7", "G5"]);
  await expect(stone(page, "G5")).toHaveAttribute("data-color", "white");
  for (const at of ["G5", "D7", "C3"]) {
    await button(page, "Undo").click();
    await expect(stone(page, at)).toHaveCount(0);
  }
  await expect(button(page, "Undo")).toBeDisabled();

  await put(["E5", "E6", "A1"]);
  await pass(page);
  await expect(heading(page, "White to play")).toBeVisible();
  await pass(page);
  await button(page, "Accept score").click();
  await expect(heading(page, "Black wins by 0.5 points")).toBeVisible();
  await button(page, "Rematch").click();
  await expect(page.getByText("2 stones to go")).toBeVisible();
});

test("a seat is freed, a game is paused, and a player runs out of time", async ({ open }) => {
  const aki = await open("desktop");
  const wrong = await open("phone");
  const bo = await open("phone");
  const path = await create(aki, 9, "Japanese", () => byoYomi(aki, 0, 2, 2));
  await sit(wrong, path, "Cy");
  await shot(aki, "go-club-free");
  await confirmed(aki, "Free the seat");
  await expect(wrong.getByText("Your seat was freed")).toBeVisible();
  await wrong.reload();
  await expect(wrong.getByText("Your seat was freed")).toBeVisible();

  await sit(bo, path);
  await button(bo, "Pause").tap();
  await expect(heading(aki, /Bo.* asks to pause/)).toBeVisible();
  await button(aki, "Allow").click();
  await expect(heading(bo, "The game is paused")).toBeVisible();
  await expectAccessible(bo);
  await button(bo, "Continue").tap();

  await button(bo, "Resign").tap();
  await expect(heading(bo, "Resign this game?")).toBeVisible();
  await playOut(aki, bo, "E5");
  await expect(bo.getByText("You ran out of time.")).toBeVisible();
  await expect(bo.getByRole("dialog")).toBeHidden();
  await expect(heading(aki, "Black wins on time")).toBeVisible();
  await expect(clock(aki, "white")).toContainText("0:00");
  await expect(clock(aki, "white")).toHaveAttribute("data-low", "true");
  await shot(bo, "go-club-time");
});

test("a rematch starts from the same record", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/new/go");
  await page.getByRole("radio", { name: "At this screen" }).check();
  await button(page, "Open a record").click();
  await page.getByLabel("Or paste its text").fill("(;SZ[9]AW[gg];B[ba];W[aa];B[ab])");
  await button(page, "Read the text").click();
  await button(page, "To the end").click();
  await button(page, "Play on from here").click();
  await expect(page.getByText("9×9, after move 3, White to play.")).toBeVisible();
  await shot(page, "go-club-picked");
  await button(page, "Create the game").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await point(page, "E5");
  await expect(heading(page, "Black to play")).toBeVisible();
  await confirmed(page, "Resign");
  await button(page, "Rematch").click();
  await expect(heading(page, "White to play")).toBeVisible();
  expect(await stones(page, "[data-look=solid]")).toEqual(["A8", "B9", "G3"]);
  await expect(seat(page, "black")).toContainText("1 prisoner");
});
