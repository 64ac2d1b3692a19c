import { expect } from "../harness";
import { test } from "./fixtures";
import {
  boxesOf,
  contrast,
  expectInSight,
  expectTappable,
  paintedLuminance,
  textContrast,
} from "./layout";
import { button, css, role, type Visitor, within } from "./visitor";

const heading = (name: string | RegExp) => role("heading", name);

/** Gives a name, presses `submit`, and waits for the room's address. */
async function enter(visitor: Visitor, name: string, submit: string | RegExp): Promise<string> {
  await visitor.type(/^Your name/, name);
  await visitor.click(button(submit));
  await expect.poll(() => visitor.path()).toMatch(/^\/r\//);
  return visitor.path();
}

test("a host calls a round of bingo, and a guest marks a line and wins", async ({ visit }) => {
  const host = await visit("desktop", "/new/bingo");
  // With the host's own cage, a line takes five calls.
  await host.click(role("radio", /cage|own set/i));
  const path = await enter(host, "Aki", "Open the room");
  const guest = await visit("phone", path);
  await enter(guest, "Bo", /^Get my card/);
  const cells = within(role("grid"), css("button"));
  await guest.sees(cells, 25);
  const line = await guest.read(cells, (all) => all.slice(0, 5).map((cell) => cell.ariaLabel));

  await host.click(button("Start the round"));
  await host.click(role("textbox", "Number on the ball"));
  for (const [index, name] of line.entries()) {
    await host.tab.type(`${name.replace(/\D/g, "")}\n`);
    await host.sees(css(".bingo-order li"), index + 1);
  }
  await host.checkScreen("bingo-desk");

  await expectInSight(guest, role("grid"));
  await expectTappable(guest, cells);
  for (const name of line) await guest.click(button(name));
  await guest.sees(within(role("grid"), css(`[aria-pressed=true][aria-label="${line[0]}"]`)));
  await expect.poll(() => textContrast(guest, button(line[0]))).toBeGreaterThan(4.5);
  await guest.checkScreen("bingo-card");

  await guest.click(button("Bingo!"));
  await guest.sees(heading(/^You win/));
  await host.sees(heading(/Bo.* wins/));
  await guest.checkScreen("bingo-won");
  await host.goto(`${path}/screen`);
  await host.sees(heading(/Bo.* wins/));
  await host.sees(role("img", /QR code/));
  await host.checkScreen("bingo-screen");
  await expectInSight(host, heading(/Bo.* wins/));
  await expectInSight(host, role("table"));
  await expectTappable(host, within(role("table"), css("td")));
});

test("two people play Go through a capture and the count", async ({ visit }) => {
  const black = await visit("desktop", "/new/go");
  await black.click(role("radio", "9×9"));
  await black.click(role("radio", "Black"));
  const white = await visit("phone", await enter(black, "Aki", "Create the game"));
  await enter(white, "Bo", "Take the seat");

  const board = role("application", /^Go board/);
  const stone = (at: string) => css(`.go-stone[data-at=${at}][data-look=solid]`);
  for (const [index, at] of ["B1", "A1", "A2", "G7"].entries()) {
    const player = index % 2 ? white : black;
    await player.sees(heading("Your move"));
    await expectInSight(player, board);
    const [[box], [grid]] = [await boxesOf(player, board), await boxesOf(player, css(".go-edge"))];
    const x = grid.left + ("ABCDEFGHJ".indexOf(at[0]) * grid.width) / 8;
    const y = grid.bottom - ((Number(at[1]) - 1) * grid.height) / 8;
    await player.click(board, [(x - box.left) / box.width, (y - box.top) / box.height]);
    for (const visitor of [black, white]) await visitor.sees(stone(at));
  }
  await white.sees(stone("A1"), 0);

  const [{ width, height }] = await boxesOf(white, board);
  expect(width).toBeGreaterThan(300);
  expect(height).toBeCloseTo(width, 0);
  await white.checkScreen("go-board");
  const light = await paintedLuminance(white, stone("G7"));
  const dark = await paintedLuminance(white, stone("B1"));
  expect(contrast(light, dark), "white stones against black").toBeGreaterThan(7);

  for (const player of [black, white]) {
    await player.sees(heading("Your move"));
    await player.click(button("Pass"));
    await player.click(within(role("dialog"), button("Pass")));
  }
  await black.sees(button("Accept score"));
  await black.checkScreen("go-count");
  for (const player of [black, white]) await player.click(button("Accept score"));
  for (const player of [black, white]) await player.sees(heading(/^(Black|White) wins by/));
});

test("a game of Nim is won with the coach", async ({ visit }) => {
  const player = await visit("phone", "/new/nim?heaps=2-15&level=perfect&last_stone=wins");
  await player.click(button("Show why"));
  await player.sees(role("table"));
  await expectInSight(player, role("table"));
  await expectInSight(player, css(".nim-heaps"));
  await expectTappable(player, css(".nim-stone button"));
  await player.checkScreen("nim-coach");

  for (
    let moves = 0;
    await player.read(css(".nim-stone button"), (all) => all.length);
    moves += 2
  ) {
    await player.click(button("Hint"));
    await player.click(within(css(".nim-actions"), button(/^Take/)));
    await player.sees(css(`.nim-moves li:nth-child(${moves + 1})`));
    await player.sees(heading(/^(Your turn|You win!)$/));
  }
  await player.sees(heading("You win!"));
  await player.checkScreen("nim-won");
});
