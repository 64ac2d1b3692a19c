import { confirmed } from "../go/players";
import { expect, expectAccessible, type Page, setHidden, shot, test } from "../harness";
import { downloaded } from "../harness/controls";
import { expectLaidOut } from "../harness/layout";
import { beatComputer, giveUp, heaps, moves, stone, yourTurn } from "../nim/players";
import { button, card, figures, heading, join, openGroup, pairsOn, startRound } from "./people";

/** From one heap of three, whoever starts takes two and wins. */
async function playThreeStones(first: Page, second: Page) {
  await expect(yourTurn(first)).toBeVisible();
  await stone(first, 2).press("Enter");
  await expect(moves(second)).toHaveCount(1);
  await stone(second, 1).press("Enter");
  await expect(heading(first, "You win!")).toBeVisible();
}

test("a class goes through a challenge and two paired rounds of Nim", async ({ open }) => {
  const teacher = await open("desktop");
  const code = await openGroup(teacher, "Class 7B");
  await shot(teacher, "group-empty");
  const pupils: Record<string, Page> = {};
  for (const name of ["Bo", "Cy", "Di"]) pupils[name] = await join(open, code, name);
  const { Bo, Cy, Di } = pupils;
  await expect(heading(Bo, /Waiting for .Ms Ito/)).toBeVisible();
  await expectLaidOut(Bo, "group-waiting");
  await expectAccessible(Bo);
  await expect(teacher.getByText("3 of 3 here")).toBeVisible();

  await button(Di, "Standings").tap();
  await expect(Di.getByRole("listitem")).toHaveCount(3);

  await startRound(teacher, "Everyone against the computer", async () => {
    await shot(teacher, "group-start");
    await expectAccessible(teacher);
  });
  await beatComputer(Bo);
  await expect(heading(Bo, "Challenge passed!")).toBeVisible();
  await shot(Bo, "group-challenge");
  await expectAccessible(Bo);
  await button(Cy, "Hint").tap();
  await expect(Cy.locator(".nim-advice")).toBeVisible();
  const before = [Cy.url(), await heaps(Cy)];
  await Cy.reload();
  await expect(yourTurn(Cy)).toBeVisible();
  expect([Cy.url(), await heaps(Cy)]).toEqual(before);
  for (let lost = 0; lost < 3; lost++) {
    await giveUp(Di);
    await button(Di, "Try again").tap();
  }
  await expect(card(teacher, "Bo")).toContainText("Won 1/1");
  await expect(card(teacher, "Cy")).toContainText("Won 0/1 · 1 hint");
  await expect(card(teacher, "Cy").getByRole("img")).toHaveAccessibleName(`${before[1]}`);
  await expect(card(teacher, "Di")).toContainText("Stuck: 3 losses");
  await setHidden(Cy, true);
  await expect(card(teacher, "Cy")).toContainText("Not looking");
  await setHidden(Cy, false);

  // Back does not bounce forward again, and the way on is in sight.
  await Bo.goBack();
  await button(Bo, "Go to your game").tap();
  await expect(heading(Bo, "Challenge passed!")).toBeVisible();

  await startRound(teacher, "Swiss pairs", async (form) => {
    await form.getByRole("radio", { name: "Your own" }).check();
    for (const _ of [1, 2]) await form.getByRole("button", { name: "Remove a heap" }).click();
  });
  const [[first, second]] = await pairsOn(teacher, 2);
  const bye = Object.keys(pupils).find((name) => name !== first && name !== second);
  await expect(heading(pupils[bye], "You sit this round out")).toBeVisible();
  const late = await join(open, code, "Ed Featherstonehaugh-Rahman", "narrow");
  await expect(heading(late, "You have no game in this round")).toBeVisible();
  pupils["Ed Featherstonehaugh-Rahman"] = late;
  await button(teacher, "Pair these two").click();
  await expect(teacher.locator(".group-board")).toHaveCount(2);
  const met = await pairsOn(teacher, 2);
  for (const [one, other] of met) {
    await expect(pupils[other].locator(".nim-seats")).toContainText(one);
    await playThreeStones(pupils[one], pupils[other]);
  }
  await expect(teacher.getByText("2 of 2 finished")).toBeVisible();
  await expectLaidOut(late, "group-pair-over", { clipped: ".nim-seats" });

  await startRound(teacher, "Swiss pairs");
  const next = await pairsOn(teacher, 3);
  expect(next).toHaveLength(2);
  expect(next[0].toSorted(), "the winners meet").toEqual(met.map(([winner]) => winner).sort());
  for (const [one, other] of next) {
    await expect(pupils[other].locator(".nim-seats")).toContainText(one);
    await pupils[other].reload();
    await playThreeStones(pupils[one], pupils[other]);
  }
  const champion = next[0][0];
  await expect(figures(teacher, champion).nth(1)).toHaveText("2");
  await shot(teacher, "group-pairs");
  await expectAccessible(teacher);

  await confirmed(teacher, "End the round");
  for (const pupil of Object.values(pupils)) await expect(heading(pupil, "Class 7B")).toBeVisible();
  await expect(pupils[champion].getByText("2 points")).toBeVisible();
  await button(Bo, "Look at your game").tap();
  await expect(Bo.getByRole("navigation", { name: "Group" })).toContainText(/You (won|lost)/);
  await expect(moves(Bo)).toHaveCount(2);

  await Cy.goto("/");
  await expect(Cy.locator(".game-row")).toHaveText([/Class 7B/]);

  const rows = (await downloaded(button(teacher, "Download as CSV"))).split("\r\n");
  expect([rows.length, rows[1].split(",").slice(0, 3)]).toEqual([6, ["1", `"${champion}"`, "2"]]);

  // Whoever has gone back to an old game is asked to the next, and not pulled away.
  await startRound(teacher, "Everyone against the computer");
  await Bo.getByRole("link", { name: "Go to your game" }).tap();
  await expect(heading(Bo, "One small heap")).toBeVisible();
  await confirmed(teacher, "Take back round 4");
  await expect(heading(teacher, "Round 3")).toBeVisible();
  await expect(heading(Bo, "Class 7B")).toBeVisible();
});
