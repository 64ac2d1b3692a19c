import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { dialog } from "../harness/controls";
import { button, heading, pasteRecord, playOut, point, sit, stone, stones } from "./players";

/** The second game captures at A9, then has a stone set up, then takes three more moves. */
const COLLECTION = `(;SZ[19]PB[Cho]PW[Dara]DT[2024-03-01]RE[W+R];B[pd];W[dp])
(;SZ[9]RU[Chinese]KM[5.5]PB[Émile]BR[3k]PW[Fumi]WR[1d]EV[Club night]DT[2024-03-08]RE[B+2.5]
;B[ba];W[aa];B[ab]C[The corner is <b>gone</b>.];AW[gg];W[ee];B[cg];W[gc])`;

const solid = (page: Page, color: string) => () =>
  stones(page, `[data-look=solid][data-color=${color}]`);

async function choose(page: Page, name: string, sgf: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(sgf) });
}

/** Aki makes the game as it is set up. Gives the room's path. */
async function invite(page: Page, color: string): Promise<string> {
  await expect(dialog(page)).toBeHidden();
  await page.getByRole("radio", { name: color }).check();
  await page.getByLabel("Your name").fill("Aki");
  await button(page, "Create the game").click();
  return new URL(await page.getByLabel("Invitation link").inputValue()).pathname;
}

test("two friends play on from a game in a collection", async ({ open }) => {
  const [aki, bo] = [await open("desktop"), await open("phone")];
  await aki.goto("/new/go");
  await button(aki, "Open a record").click();
  await choose(aki, "club.sgf", COLLECTION);
  await expect(heading(aki, "This file holds 2 games")).toBeVisible();
  await expectAccessible(aki);
  await shot(aki, "study-collection");
  await aki.getByRole("button", { name: /Émile.*Fumi/ }).click();
  await expect(dialog(aki)).toContainText("Black wins by 2.5 points");

  await button(aki, "One move on").click();
  await aki.keyboard.press("ArrowRight");
  await expect(stone(aki, "A9")).toBeAttached();
  await aki.keyboard.press("ArrowRight");
  await expect(stone(aki, "A9")).not.toBeAttached();
  await expect(aki.getByRole("region", { name: "Comment" })).toHaveText(
    "The corner is <b>gone</b>.",
  );
  await expectAccessible(aki);
  await shot(aki, "study-record");
  await aki.getByRole("slider", { name: "Move" }).fill("6");
  await expect(dialog(aki)).toContainText("Move 5 of 6 · Black C3");
  await button(aki, "Play on from here").click();
  await shot(aki, "study-picked");

  await sit(bo, await invite(aki, "White"));
  await expect.poll(solid(bo, "black")).toEqual(["A8", "B9", "C3"]);
  await expect.poll(solid(bo, "white")).toEqual(["E5", "G3"]);
  await expect(bo.getByText(/Chinese, komi\s5\.5/)).toBeVisible();
  await expect(bo.locator(".go-seat[data-color=black]")).toContainText("1 prisoner");
  await expect(button(bo, "2 C3, Black")).toBeVisible();
  await playOut(aki, bo, "F7 D6");
});

test("an unreadable file says why, and pasted or dropped records open", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await button(page, "Open a record").click();
  await choose(page, "torn.sgf", "(;SZ[9];B[cc];W[zz])");
  await expect(page.getByRole("alert")).toContainText(/torn\.sgf could not be read.*move 2/i);
  await expect(button(page, "Play on from here")).toBeHidden();
  await expectAccessible(page);
  await shot(page, "study-unreadable");

  await page.getByLabel("Or paste its text").fill("(;CA[GB2312]PB[古力]C[Hi];B[pd];W[dp];B[qp])");
  await button(page, "Read the text").click();
  await expect(dialog(page)).toContainText("古力");
  await button(page, "To the end").tap();
  await expect.poll(solid(page, "black")).toEqual(["Q16", "R4"]);
  await shot(page, "study-record-phone");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["(;SZ[9]AB[cc]PB[Dropped])"], "dropped.sgf"));
    return data;
  });
  await dialog(page).dispatchEvent("drop", { dataTransfer });
  await expect.poll(solid(page, "black")).toEqual(["C7"]);
});

test("a game starts from a position that was set up", async ({ open }) => {
  const [aki, bo] = [await open("phone"), await open("desktop")];
  await aki.goto("/new/go");
  await button(aki, "Set up a position").click();
  const tool = (name: string) =>
    aki.getByRole("group", { name: "Place", exact: true }).getByRole("radio", { name }).check();
  await dialog(aki).getByLabel("Board size").selectOption("9×9");
  for (const at of ["A2", "B1", "E5"]) await point(aki, at);
  await tool("White");
  for (const at of ["G7", "A1"]) await point(aki, at);
  await expect(aki.getByRole("alert")).toContainText("The chain at A1 has no liberties");
  await expect(button(aki, "Play from this position")).toBeDisabled();
  await expectAccessible(aki);
  await shot(aki, "study-editor");

  await tool("Erase");
  await point(aki, "B1");
  await button(aki, "Clear the board").click();
  await button(aki, "Undo").click();
  await aki.getByRole("group", { name: "First to play" }).getByLabel("White").check();
  await button(aki, "Play from this position").click();
  await sit(bo, await invite(aki, "Black"));
  await expect.poll(solid(bo, "black")).toEqual(["A2", "E5"]);
  await expect.poll(solid(bo, "white")).toEqual(["A1", "G7"]);
  await playOut(bo, aki, "C3");
});

test("a record's stone with no liberties is named until it has one", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await pasteRecord(page, "(;SZ[9]AW[aa][ca][bb]AB[ba][ab];B[ee];W[gg];AE[ba];B[cg])");
  await expect(page.getByRole("alert")).toContainText("The chain at A9 has no liberties");
  await expect(button(page, "Play on from here")).toBeDisabled();
  await shot(page, "study-no-liberties");

  // Here the liberty comes from a capture, so the game cannot begin at the set-up.
  await button(page, "Open another").click();
  await page.getByLabel("Or paste its text").fill("(;SZ[9]AW[aa][bb]AB[ba][ab];W[ca];B[ee])");
  await button(page, "Read the text").click();
  await button(page, "To the end").click();
  await button(page, "Play on from here").click();
  await invite(page, "Black");
  await expect.poll(solid(page, "black")).toEqual(["A8", "E5"]);
});

test("a record's guessed encoding is named, and another can be chosen", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await button(page, "Open a record").click();
  const buffer = Buffer.from("(;SZ[9]PB[José María]PW[Bo];B[aa])", "latin1");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "old.sgf", mimeType: "text/plain", buffer });
  const encoding = page.getByLabel("Text encoding");
  await expect(encoding).toHaveAccessibleDescription(/Guessed to be windows-1252/);
  await expect(dialog(page)).toContainText("José María");
  await shot(page, "study-encoding");
  await encoding.selectOption("windows-1251 (русский, українська)");
  await expect(dialog(page)).toContainText("Josй Marнa");
});

const GIB = String.raw`\HS
\[GAMEBLACKNAME=Aki (3K)\]
\[GAMEWHITENAME=Bo (1D)\]
\[GAMEINFOMAIN=GRLT:4,ZIPSU:0,GONGJE:5\]
\HE
\GS
INI 0 1 3 &4
STO 0 2 2 15 15
STO 0 3 1 13 16
\GE`;

for (const screen of ["phone", "desktop"] as const) {
  test(`a Tygem record opens on a ${screen}, and says what was assumed`, async ({ open }) => {
    const page = await open(screen);
    await page.goto("/new/go");
    await button(page, "Open a record").click();
    await choose(page, "game.txt", GIB);
    const note = page.getByRole("note", { name: "What was assumed" });
    await expect(note).toContainText("assumed to be on D4, D16, Q16");
    await expect(note).toBeInViewport({ ratio: 1 });
    await expect(dialog(page)).toContainText("White wins by resignation");
    await expectAccessible(page);
    await shot(page, `study-notes-${screen}`);
    await page.reload();
    await expect(note).toBeVisible();
    await button(page, "To the end").click();
    await button(page, "Play on from here").click();
    await invite(page, "Black");
    await expect.poll(solid(page, "black")).toEqual(["D16", "D4", "O3", "Q16"]);
  });
}

test("pasted records of each format open, and only a doubtful one has notes", async ({ open }) => {
  const page = await open("phone");
  await page.goto("/new/go");
  await button(page, "Open a record").click();
  const paste = (text: string) =>
    page.evaluate((pasted) => {
      const event = new Event("paste");
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  const ngf = "\n19\nBo 1D\nCho 1D\n\n0\n0\n6\n20260101\n5\nBlack wins by 0.5!\n1\nPMABBQEEQ";
  const ugf = "[Header]\nPlayerB=Dara,1d\n[Data]\nPP,B1,1,0";
  for (const [text, name, notes] of [
    [GIB, "Aki", 1],
    [ngf, "Cho", 0],
    [ugf, "Dara", 0],
    ["(;PB[Fumi]SZ[9]AP[foxwq]RU[<b>Ing]KM[0];B[cc];B[gg];B[cg];W[ee]C[Hi]", "Fumi", 4],
  ] as const) {
    await paste(text);
    await expect(dialog(page)).toContainText(name);
    await expect(page.getByRole("note").locator("p")).toHaveCount(notes);
  }
  await expect(page.getByRole("note")).toContainText("<b>Ing");
  await shot(page, "study-notes-many");
  await button(page, "To the end").click();
  await button(page, "Play on from here").click();
  await invite(page, "Black");
  await expect(page.getByText("White gets 3 points for the handicap stones")).toBeVisible();
});
