import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, expectAccessible, shot } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { ASK, estimate, evaluate, graph, hint, mistakes, owned } from "./evaluation";
import { atOneScreen, button, confirmed, point } from "./players";
import { study } from "./reviewers";

const SCRIPT = fileURLToPath(new URL("../../src/fake_katago.sh", import.meta.url));
const RECORD = "(;SZ[9]KM[6.5];B[ee];W[cc];B[ai];W[gg])";
/** Black's lead in each position of that record, and then in a variation. */
const LEADS = [1, 1, 4.5, -8, -8, 30];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  serverExtras: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "parlor-katago-"));
    writeFileSync(join(folder, "leads"), `${LEADS.join("\n")}\n`);
    await use({ flags: [`--katago=sh '${SCRIPT}' '${folder}'`], env: {} });
    rmSync(folder, { recursive: true, force: true });
  },
});

test("a record gets a graph, its mistakes, better moves and territory", async ({ open }) => {
  const page = await open("desktop");
  await study(page, RECORD);
  await evaluate(page);
  await expect(mistakes(page)).toHaveText([/3 A1 −13/, /2 C7 −4/]);
  await button(page, "Move 3, Black A1, lost 12.5 points").click();
  await expect(estimate(page)).toContainText("Black leads by 4.5.");
  await expect(hint(page, "best")).toHaveAttribute("data-at", "B2");
  await expect(hint(page, "played")).toHaveAttribute("data-at", "A1");
  await expectAccessible(page);

  await point(page, "B2");
  await button(page, "Estimate this position").click();
  await expect(estimate(page)).toContainText("Black leads by 30.0.");
  await expect(owned(page, "black")).toHaveCount(9);
  await expect(owned(page, "white").first()).toHaveAttribute("data-at", "A1");

  await expect(page.locator(".evaluation")).toBeFocused();

  await graph(page).press("ArrowRight");
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "Move 3, White leads by 8.0.");
  const width = (await graph(page).boundingBox())?.width ?? 0;
  await page.locator(".score-graph").click({ position: { x: width / 4, y: 10 } });
  await expect(graph(page)).toHaveValue("1");

  await page.locator(".evaluation").getByLabel("One move on").click();
  await expect(graph(page)).toHaveValue("2");
  await page.locator(".evaluation").getByLabel("One move back").click();

  const watcher = await open("narrow", { locale: "ja-JP" });
  await watcher.goto(page.url());
  await expect(mistakes(watcher)).toHaveCount(2);
  await expect(estimate(watcher)).toContainText("黒が1.0目優勢");
  await expectLaidOut(watcher, "evaluation");
  await shot(watcher, "evaluation-ja");
});

test("a played game offers it only once it is over", async ({ open }) => {
  const page = await open("phone");
  await atOneScreen(page, ["E5", "C7", "A1"]);
  await expect(button(page, ASK)).toHaveCount(0);
  await confirmed(page, "Resign");
  await evaluate(page);
  await expect(mistakes(page)).toHaveCount(2);
  await expectAccessible(page);
  await expectLaidOut(page, "evaluation");
});

base("a server with no KataGo shows nothing of it", async ({ open }) => {
  const page = await open("desktop");
  const asked = page.waitForResponse("**/engines");
  await study(page, RECORD);
  await (await asked).finished();
  await point(page, "B2");
  await expect(page.locator("[data-variation=true]")).toBeVisible();
  await expect(page.locator(".review")).not.toContainText(/KataGo|go wrong|Estimate/);
});
