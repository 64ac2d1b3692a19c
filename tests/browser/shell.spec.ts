import { expect, expectAccessible, shot, test } from "./harness";
import { subPathProxy } from "./harness/proxy";
import { startNim, yourTurn } from "./nim/players";

for (const [device, colorScheme] of [
  ["desktop", "light"],
  ["desktop", "dark"],
  ["phone", "light"],
  ["narrow", "dark"],
] as const) {
  test(`home leads to a game and back: ${device}, ${colorScheme}`, async ({ open }) => {
    const page = await open(device, { colorScheme });
    await page.goto("/");
    await expect(page.getByRole("listitem").getByRole("heading")).toHaveText([
      "Bingo",
      "Go",
      "Nim",
    ]);
    await expectAccessible(page);
    await shot(page, `home-${device}-${colorScheme}`);
    await page.getByRole("link", { name: "Play Nim" }).click();
    await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
    await expect(page).toHaveTitle("Play Nim · Parlor");
    await expectAccessible(page);
    await shot(page, `setup-${device}-${colorScheme}`);
    await page.getByRole("button", { name: "Start the game" }).click();
    await expect(yourTurn(page)).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
    await page.goForward();
    await expect(yourTurn(page)).toBeVisible();
  });
}

test("a wrong code says so, and a sloppy one gets in", async ({ open }) => {
  const code = (await startNim(await open("desktop"))).slice("/r/".length);
  const page = await open("phone");
  await page.goto("/");
  const enter = async (typed: string) => {
    await page.getByLabel("Room code").fill(typed);
    await page.getByRole("button", { name: "Join" }).tap();
  };
  await enter(" ");
  await expect(page.getByRole("alert")).toContainText("Type the code");
  for (const wrong of ["zz", "ZZZZZZ"]) {
    await enter(wrong);
    await expect(page.getByText(`There is no room ${wrong.toUpperCase()} here`)).toBeVisible();
  }
  await expectAccessible(page);
  await shot(page, "no-such-room");
  await enter(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await expect(page.getByRole("heading", { name: /^.Aki. to play/ })).toBeVisible();
});

test("the name and the mute switch are remembered", async ({ open }) => {
  const page = await open("desktop");
  await startNim(page, { name: "Bo" });
  await page.getByRole("button", { name: "Mute sounds" }).click();
  await page.goto("/new/nim");
  await expect(page.getByLabel("Your name")).toHaveValue("Bo");
  await expect(page.getByRole("button", { name: "Mute sounds", pressed: true })).toBeVisible();
});

test("a game whose code cannot be fetched offers a reload", async ({ open }) => {
  const page = await open("phone");
  await page.route("**/assets/nim-*.js", (route) => route.abort(), { times: 1 });
  await page.goto("/new/nim");
  await expect(page.getByRole("heading", { name: "The game did not load" })).toBeVisible();
  await page.getByRole("button", { name: "Reload" }).tap();
  await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
});

test("the app works under a proxy's sub-path", async ({ open, server }) => {
  const proxy = await subPathProxy(server.url, "/games/parlor");
  try {
    const page = await open("desktop");
    await page.goto(`${proxy.url}/`);
    await page.getByRole("link", { name: "Play Nim" }).click();
    await page.getByRole("button", { name: "Start the game" }).click();
    await expect(yourTurn(page)).toBeVisible();
    await page.reload();
    await page.getByRole("button", { name: "Invite watchers" }).click();
    expect(page.url()).toContain(`${proxy.url}/r/`);
    await expect(page.getByLabel("Invitation link", { exact: true })).toHaveValue(page.url());
  } finally {
    proxy.close();
  }
});
