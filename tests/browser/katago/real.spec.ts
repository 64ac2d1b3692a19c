// The real KataGo. `scripts/test-katago` runs this, and the main tests do not.

import { readFileSync } from "node:fs";
import { estimate, evaluate, graph, hint, mistakes, owned } from "../go/evaluation";
import { button } from "../go/players";
import { study } from "../go/reviewers";
import { expect, expectAccessible, type Open, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";

const LONGEST_GAME_MS = 20 * 60_000;
/** A small network is off by up to a point. Forgetting the prisoners would be three. */
const MAX_ERROR = 1.5;

test.use({ serverFlags: ["--katago-model", process.env.PARLOR_TEST_NETWORK ?? ""] });

async function showOnBothScreens(page: Page, open: Open, name: string): Promise<void> {
  await page.getByRole("switch", { name: "Territory" }).check();
  await expectAccessible(page);
  await shot(page, name);
  const phone = await open("phone");
  await phone.goto(page.url());
  await expect(estimate(phone)).toHaveText(await estimate(page).innerText());
  await expect(mistakes(phone)).toHaveCount(await mistakes(page).count());
  await expectLaidOut(phone, name);
  await shot(phone, `${name}-phone`);
}

test("a planted blunder is the worst move of its game", async ({ open }) => {
  const page = await open("desktop");
  const before = ";B[ee];W[eg];B[fg];W[ff];B[ef];W[fh];B[gg];W[dg];B[gh];W[cf]";
  await study(page, `(;SZ[9]RU[Japanese]KM[6.5]${before};B[aa];W[cc];B[ec];W[db];B[eb];W[de])`);
  await evaluate(page, LONGEST_GAME_MS);
  await expect(mistakes(page).first()).toHaveAccessibleName(/^Move 11, Black A9/);
  await mistakes(page).first().click();
  await expect(hint(page, "played")).toHaveAttribute("data-at", "A9");
  await expect(hint(page, "best")).toBeVisible();
  await showOnBothScreens(page, open, "katago-blunder");
});

// Each side has two rows of territory between solid walls. Three white stones were captured, too
// long ago to be among the moves that KataGo is told.
const SETTLED = "AB[ab:ib][ad:ie]AW[af:if][ah:ih][aa:ca];B[da];W[];B[];W[]";

for (const [rules, lead] of [
  ["Japanese", 17 + 3 - 18 + 5.5],
  ["Chinese", 45 - 36 + 5.5],
] as const) {
  test(`a settled position gets its score under ${rules} rules`, async ({ open }) => {
    const page = await open("desktop");
    await study(page, `(;SZ[9]RU[${rules}]KM[-5.5]${SETTLED})`);
    await page.keyboard.press("End");
    await expect(page.locator(".study-place")).toContainText("Move 4");
    await button(page, "Estimate this position").click();
    await expect(estimate(page)).toContainText("Black leads by");
    const found = Number((await estimate(page).innerText()).match(/\d+\.\d/));
    expect(Math.abs(found - lead), `${found}`).toBeLessThan(MAX_ERROR);
    await expect(owned(page, "black")).toHaveCount(17);
    await expect(owned(page, "white").last()).toHaveAttribute("data-at", "J1");
  });
}

test("a whole record is evaluated", async ({ open }) => {
  const file = process.env.PARLOR_TEST_RECORD;
  test.skip(!file, "No record was named.");
  test.setTimeout(LONGEST_GAME_MS);
  const page = await open("desktop");
  await study(page, readFileSync(file ?? "", "utf8"));
  await evaluate(page, LONGEST_GAME_MS);
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /leads by|even/);
  await mistakes(page).first().click();
  await expect(hint(page, "played")).toBeVisible();
  await showOnBothScreens(page, open, "katago-pro");
});
