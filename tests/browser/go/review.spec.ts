import { expect, expectAccessible, offlineBar, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import {
  board,
  button,
  confirmed,
  create,
  heading,
  playOut,
  point,
  sit,
  stone,
  stones,
} from "./players";
import { comment, downloadSgf, mark, place, putMarks, say, study, write } from "./reviewers";

test("two players and a teacher annotate a game, which outlasts a restart and opens again whole", async ({
  open,
  server,
}) => {
  const [aki, bo, cy] = [await open("desktop"), await open("phone"), await open("desktop")];
  const path = await create(aki, 9);
  await sit(bo, path);
  await playOut(aki, bo, "C3 G7");
  await bo.locator(".chat-composer input").fill("Hmm [thinks]");
  await bo.keyboard.press("Enter");
  await expect(aki.getByText("Hmm [thinks]")).toBeVisible();
  await playOut(aki, bo, "G3 C7");
  await confirmed(aki, "Resign");
  await button(aki, "Review together").click();
  await expect(heading(bo, "The game as played")).toBeVisible();
  await cy.goto(`${path}/watch`);

  await test.step("the players add a variation, by mouse, finger and keyboard", async () => {
    await expect(heading(aki, "The game as played")).toBeVisible();
    for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await aki.keyboard.press(key);
    }
    for (const page of [aki, bo, cy]) await expect(place(page)).toContainText("Move 2 of 4");
    await expect(bo.getByText(/Shown by .?Aki/)).toBeVisible();
    for (const at of ["E5", "E6", "F6"]) await point(bo, at);
    await expect(mark(aki, "F6")).toHaveText("3");
    await button(aki, "One move back").click();
    await expect(stone(bo, "F6")).not.toBeAttached();
    await board(aki).focus();
    for (const key of ["Enter", "ArrowLeft", "Enter"]) await aki.keyboard.press(key);
    for (const page of [aki, bo, cy]) await expect(mark(page, "D5")).toHaveText("3");
    await say(bo, "Too <b>slow</b>?");
    await aki.keyboard.press("Escape");
    await aki.keyboard.press("ArrowUp");
    await expect(mark(cy, "F6")).toHaveText("3");
  });

  await test.step("a watcher browses alone, and rejoins", async () => {
    await button(cy, "To the start").click();
    await point(cy, "A1");
    await expect(stone(cy, "A1")).toBeAttached();
    await button(aki, "Back to the game’s moves").click();
    await expect(place(bo)).toContainText("Move 2 of 4");
    await expect(stone(cy, "A1")).toBeAttached();
    await expect(button(cy, "Add a comment")).toBeHidden();
    await button(cy, "Rejoin").click();
    await expect(place(cy)).toContainText("Move 2 of 4");
  });

  await test.step("the teacher asks to lead, and annotates", async () => {
    await button(cy, "Ask to lead").click();
    await cy.getByLabel("Your name").fill("Cy");
    await cy.getByRole("dialog").getByRole("button", { name: "Ask to lead" }).click();
    await button(bo, "Let them lead").tap();
    await putMarks(cy, "Triangle", "C3", "G7", "C3");
    await putMarks(cy, "Letter", "E5", "G3");
    await putMarks(cy, "Number", "B8");
    await putMarks(cy, "Square", "H2");
    await putMarks(cy, "Circle", "C3");
    await putMarks(cy, "Cross", "A1");
    await say(cy, "A is bigger than B.\n黒はAが大きい。");
    await expect(bo.locator(".review-marks > g")).toHaveCount(7);
    await expect(mark(aki, "G3")).toHaveText("B");
    await expect(comment(aki)).toContainText("黒はAが大きい。");
    await button(cy, "One move on").click();
    await expect(aki.getByText(/Shown by .?Cy/)).toBeVisible();
    await button(cy, "One move back").click();
    await expect(comment(bo)).toBeVisible();
    await expectAccessible(bo);
    await expectLaidOut(bo, "review");
    await shot(aki, "review-desktop");
    await shot(bo, "review-phone");
  });

  await server.kill();
  await server.start();
  await aki.reload();
  await expect(comment(aki)).toContainText("A is bigger than B.");
  const saved = await downloadSgf(aki);
  expect(saved).toContain("黒はAが大きい。\n\nBo: Hmm [thinks\\]]");
  expect(saved).not.toContain("B[ai]");

  await test.step("the game's own moves are as they were", async () => {
    await button(aki, "Leave the review").click();
    await aki.reload();
    await button(aki, "End the review for everyone").click();
    for (const page of [aki, bo, cy]) {
      await expect(page.locator(".go-moves li")).toHaveText([/C3/, /G7/, /G3/, /C7/]);
    }
    await button(cy, "Review the game").click();
    await expect(place(cy)).toContainText("Move 4 of 4");
  });

  await study(aki, saved);
  await expect(aki.locator(".study-names")).toContainText(/Aki.*Bo.*White wins by resignation/);
  for (const key of ["ArrowRight", "ArrowRight"]) await aki.keyboard.press(key);
  await expect(aki.locator(".review-marks > g")).toHaveCount(7);
  await aki.getByRole("button", { name: "Black E5" }).click();
  await button(aki, "One move on").click();
  await aki.getByRole("button", { name: "Black D5" }).click();
  await expect(comment(aki)).toHaveText("Too <b>slow</b>?");
  expect(saved).toContain("PB[");
  const nodes = (sgf: string) => sgf.slice(sgf.indexOf("PB["));
  expect(nodes(await downloadSgf(aki))).toEqual(nodes(saved));
});

const LESSON = `(;SZ[9]AB[ca][cb][bc][ac]AW[da][db][dc][cd][bd][ad]PL[W]C[White to kill.]
(;W[aa]N[Wrong];B[bb]C[Black lives.])(;W[ba]N[Correct]TR[ca];B[ab];W[aa]))`;

test("a lesson is studied with no opponent, and careless use loses nothing", async ({
  open,
  server,
}) => {
  const [teacher, pupil] = [await open("narrow"), await open("phone")];
  const path = await study(teacher, LESSON);
  await expect(comment(teacher)).toHaveText("White to kill.");
  await expect(button(teacher, "Browse alone")).toBeHidden();
  await expect(teacher.locator(".study-names")).toContainText("Japanese, komi 0");
  await pupil.goto(path);
  await point(teacher, "B9");
  await expect(comment(pupil)).toHaveText("Correct");
  await expectLaidOut(teacher, "lesson");
  await shot(teacher, "review-lesson");

  await test.step("a comment that is being written outlasts a reload and a step", async () => {
    await write(teacher, "The vital point");
    await teacher.reload();
    await button(teacher, "One move on").tap();
    await button(teacher, "Save the comment").tap();
    await button(teacher, "One move back").tap();
    await expect(comment(pupil)).toContainText("The vital point");
  });

  await test.step("two who write at once keep both texts", async () => {
    const second = await teacher.context().newPage();
    await second.goto(path);
    await write(second, "The vital point, as ever.");
    await write(teacher, "Here");
    await button(teacher, "Save the comment").tap();
    await expect(comment(pupil)).toHaveText("CorrectHere");
    await button(second, "Save the comment").tap();
    await expect(second.getByLabel(/^Comment on/)).toHaveValue("Here\n\n, as ever.");
    await second.close();
  });

  await test.step("moves that are tried offline are saved afterwards", async () => {
    await server.kill();
    await expect(offlineBar(teacher)).toBeVisible();
    for (const at of ["G5", "G4", "H5"]) await point(teacher, at);
    await server.start();
    await expect(mark(pupil, "H5")).toHaveText("4");
  });

  await button(teacher, "One move back").tap();
  await button(teacher, "Remove from here").tap();
  await teacher.getByRole("dialog").getByRole("button", { name: "Remove" }).tap();
  await expect(stone(pupil, "G4")).not.toBeAttached();
  await expect(stone(pupil, "G5")).toBeAttached();
  await teacher.goto("/");
  await expect(teacher.getByRole("link", { name: /A record.*Study/ })).toBeVisible();
});

test("an edit to a tree of 5,000 nodes sends that edit alone", async ({ open }) => {
  const [teacher, pupil] = [await open("desktop"), await open("desktop")];
  const letter = (line: number) => String.fromCharCode(97 + line);
  const lineOf = (start: number) =>
    Array.from({ length: 50 }, (_, move) => {
      const at = (start + move * 7) % 361;
      return `;${"BW"[move % 2]}[${letter(at % 19)}${letter(Math.floor(at / 19))}]C[Move ${move}]`;
    });
  const lines = Array.from({ length: 100 }, (_, start) => `(${lineOf(start).join("")})`);
  let received = 0;
  pupil.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      received += payload.length;
    }),
  );
  await pupil.goto(await study(teacher, `(;SZ[19]${lines.join("")})`));
  await button(teacher, "One move on").click();
  await expect(comment(pupil)).toHaveText("Move 0");
  expect(received).toBeGreaterThan(250_000);
  received = 0;
  await say(teacher, "New");
  await point(teacher, "K10");
  await expect(stone(pupil, "K10")).toBeAttached();
  expect(received).toBeLessThan(2_000);
  expect(await stones(pupil, "[data-look=solid]")).toEqual(["A19", "K10"]);
  await shot(pupil, "review-large");
});
