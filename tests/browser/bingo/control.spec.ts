import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { confirmed } from "../harness/controls";
import { myGames } from "../harness/player";
import { enter, openScreen, openWith, printSheets, results, section, start } from "./host";
import { button, callList, cardsOf, cellNames, join, latestBall, pressAfresh } from "./players";
import { atSizes, NARROW, PROJECTORS } from "./sizes";

test.use({ serverFlags: ["--no-rate-limits"] });

const listed = (host: Page) =>
  host.getByRole("region", { name: "Guests" }).locator(".desk-guests bdi");

/** Joins under so many new identities, each on a socket that then closes. */
const flood = (page: Page, path: string, count: number) =>
  page.evaluate(
    async ([room, count]) => {
      const one = (name: string) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/ws`);
          socket.onopen = () => {
            socket.send(JSON.stringify({ type: "hello", protocol: 1 }));
            socket.send(JSON.stringify({ type: "join", id: "1", room, name }));
          };
          socket.onmessage = ({ data }) => JSON.parse(data).type === "joined" && socket.close();
          socket.onclose = resolve;
        });
      for (let made = 0; made < count; made++) await one(`spam ${made}`);
    },
    [path.slice(3), count] as const,
  );

test("the big screen takes the desk's space bar, shows a raffle, and stays on after a passcode", async ({
  open,
  server,
}) => {
  const [host, bea, tv] = [await open("desktop"), await open("phone"), await open("projector")];
  const path = await openWith(host, {});
  const screen = await openScreen(host);
  const received: string[] = [];
  screen.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(`${payload}`)),
  );
  await screen.reload();
  await tv.goto(`${path}/screen`);
  await join(bea, path, "Bea");

  const draw = screen.locator(".bingo-screen-draw");
  await expect(draw).toHaveText("Fair draw ✓");
  await host.getByText("Add a phrase to the draw").click();
  await host.getByLabel("Phrase from the room").fill("owl");
  await expect(draw).toContainText(/Commitment [0-9a-f ]{19} · Seal [0-9a-f ]{19}/);
  await expect(screen.getByText("Space: start")).toBeVisible();
  await pressAfresh(screen, "Space");
  await expect(draw).toHaveText("Fair draw ✓ · Phrase owl");
  await button(screen, "Fair draw ✓").click();
  await expect(draw).toContainText("Commitment");
  await pressAfresh(screen, "Space");
  await expect(callList(host)).toHaveCount(1);
  await expect(latestBall(tv)).toBeVisible();
  await expect(tv.getByText(/^Space/)).toHaveCount(0);
  await shot(host, "control-calling");
  await expectAccessible(host);

  await section(host, "Room options");
  await host.getByLabel("Passcode").fill("barn owl");
  await button(host, "Set passcode").click();
  await button(host, "Show passcode").click();
  await expect(host.getByText("barn owl")).toBeVisible();
  await server.kill();
  await server.start();
  await tv.reload();
  await expect(latestBall(tv)).toBeVisible();

  await confirmed(host, "End round");
  await section(host, "Screen and voice");
  await expect(tv.locator(".qr, .room-code")).toHaveCount(2);
  await host.getByRole("switch", { name: "QR code on the big screen" }).click();
  await expect(tv.locator(".qr, .room-code")).toHaveCount(0);
  await button(host, "Raffle").click();
  await host.getByLabel("What is won").fill("The cake");
  await button(host, "Draw a winner").click();
  await expect(tv.locator(".bingo-interlude")).toHaveText("RaffleBeaThe cake");
  await expect(bea.locator(".bingo-interlude")).toContainText("You win!");
  await button(host, "Draw a winner").click();
  await expect(host.getByRole("alert")).toHaveText("There is nobody left to draw.");
  await host.getByRole("radio", { name: "Ticket numbers" }).check();
  await host.getByLabel("From").fill("７７");
  await host.getByLabel("To", { exact: true }).fill("77");
  await button(host, "Draw a winner").click();
  await expect(tv.locator(".bingo-interlude")).toContainText("Ticket 77");
  await shot(host, "control-raffle");
  await expectAccessible(host);
  await atSizes(tv, "control-raffle-screen", PROJECTORS);
  await expect(screen.getByText("Space: end the raffle")).toBeVisible();
  await pressAfresh(screen, "Space");
  await expect(tv.locator(".bingo-interlude")).toHaveCount(0);

  const traffic = received.join();
  expect(traffic).toContain('"role":"watcher"');
  expect(traffic).not.toMatch(/"key"|barn owl/);
});

test("an entry ticket gives its cards once", async ({ open }) => {
  const [host, bea, again] = [await open("phone"), await open("phone"), await open("narrow")];
  const path = await openWith(host, { title: "Roof fund" });
  await (await section(host, "Room options")).getByRole("link", { name: "Entry tickets" }).tap();
  await host.getByLabel("How many tickets").fill("12");
  await host.getByLabel("Cards for each ticket").selectOption("2");
  await button(host, "Make tickets").tap();
  await expect(button(host, "Print 12 unused tickets on 2 sheets")).toBeEnabled();
  await atSizes(host, "control-tickets", [NARROW]);
  await expectAccessible(host);
  expect(await printSheets(host, "tickets")).toBe(2);
  const codes = await host.getByText(/^\w{4}-\w{4}-\w{4}$/).allTextContents();

  await join(bea, `${path}#ticket=${codes[0]}`, "Bea");
  await expect(cardsOf(bea)).toHaveCount(2);
  expect(bea.url()).not.toContain("#");
  await bea.goto(`${path}#ticket=${codes[1]}`);
  await expect(cardsOf(bea)).toHaveCount(4);

  await again.goto(path);
  await again.getByLabel("Your name").fill("Bea");
  const tries = [
    ["", "You need an entry ticket"],
    [codes[0], "already been used"],
    ["BBBB-BBBB-BBBB", "not a ticket for this room"],
  ];
  for (const [code, why] of tries) {
    await again.getByLabel("Ticket code").fill(code);
    await button(again, "Get my cards").tap();
    await expect(again.getByRole("alert")).toContainText(why);
  }
  await shot(again, "control-ticket-join");
  await again.getByLabel("Ticket code").fill(codes[2].toLowerCase().replaceAll("-", " "));
  await button(again, "Get my cards").tap();
  await expect(cardsOf(again)).toHaveCount(2);
  await expect(host.getByText("3 used")).toBeVisible();
});

test("a host tells namesakes apart, renames one, removes a flood, and deletes the room", async ({
  open,
}) => {
  const [host, fake] = [await open("desktop"), await open("phone")];
  const path = await openWith(host, { cage: true, variant: "30" });
  await join(fake, path, "Aki");
  await expect(fake.getByText(/you are shown as .Aki \(2\)/)).toBeVisible();
  await section(host, "Chat");
  for (const [page, text] of [
    [fake, "Free beer"],
    [host, "No"],
  ] as const) {
    await page.getByLabel("Message", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator(".chat-row").last()).toContainText(text);
  }
  await expect(fake.locator(".chat-line")).toHaveText(["Aki (2) Free beer", "host Aki No"]);

  await start(host);
  await enter(host, await cellNames(cardsOf(fake)));
  await button(fake, "Bingo!").tap();
  await expect(host.getByRole("heading", { name: "Aki (2) wins!" })).toBeVisible();
  await flood(host, path, 230);
  await section(host, "Guests");
  await button(host, "Remove several guests").click();
  await host.getByLabel("Show", { exact: true }).selectOption("Those who are away");
  await host.getByLabel("All 230").check();
  await shot(host, "control-remove-several");
  await expectAccessible(host);
  await button(host, "Remove 230 guests").click();
  await button(host, "Remove").click();
  await expect(listed(host)).toHaveText(["Aki (2)"]);

  await listed(host).click();
  await host.getByLabel("Name", { exact: true }).fill("Dan");
  await shot(host, "control-guest");
  await button(host, "Rename").click();
  await expect(fake.locator(".chat-line").first()).toHaveText("Dan Free beer");
  await section(host, "Results");
  await expect(host.locator(".bingo-leaderboard")).toContainText("Dan");
  await listed(host).filter({ hasText: "Dan" }).click();
  await button(host, "Remove from the room").click();
  await expect(host.getByRole("dialog").last()).toContainText(
    "They lose 1 card, their chat lines and their place among tonight’s winners",
  );
  await button(host, "Remove").click();
  await expect(host.locator(".bingo-leaderboard")).toHaveCount(0);
  expect((await results(host)).map(({ name }) => name)).toEqual(["Dan"]);

  await section(host, "Room options");
  await confirmed(host, "Delete the room");
  await expect(host.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  await expect(myGames(host)).toContainText("No games yet.");
  await host.goto(path);
  await expect(host.getByRole("heading", { name: "No such room" })).toBeVisible();
});
