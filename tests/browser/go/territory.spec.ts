import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { board, button, create, heading, pass, pasteRecord, point, sit, toast } from "./players";

/** E9 is a false eye. */
const RECORD = "(;SZ[9]KM[0.5]RU[Japanese]AB[da:di][fa][eb]AW[ga][fb][gb][ec:ei]PL[B])";

const marks = (page: Page) => page.locator(".go-corrected");

test("a false eye is no point, and the players correct the territory by touch and by keyboard", async ({
  open,
}) => {
  const [aki, bo] = [await open("desktop"), await open("phone")];
  const path = await create(aki, 9, "Japanese", async () => {
    await pasteRecord(aki, RECORD);
    await button(aki, "Play on from here").click();
  });
  await sit(bo, path);
  await pass(aki);
  await expect(heading(bo, "Your move")).toBeVisible();
  await pass(bo);
  await expect(heading(aki, /White.* 5\.5/)).toBeVisible();
  await expect(aki.locator(".go-uncounted")).toHaveAttribute("data-at", "E9");
  await expect(aki.getByText("1 point left out, as a false eye or in seki.")).toBeVisible();
  await button(aki, "Accept score").click();
  await expect(button(aki, "Accept score")).toBeDisabled();

  await point(bo, "A1");
  await expect(heading(aki, /White.* 6\.5/)).toBeVisible();
  await expect(button(aki, "Accept score")).toBeEnabled();
  await expect(aki.getByText("1 point marked as nobody’s.")).toBeVisible();
  await expectAccessible(bo);
  await shot(bo, "go-neutral-phone");
  await button(bo, "Make the whole region nobody’s").tap();
  await expect(marks(aki)).toHaveCount(27);
  await shot(aki, "go-neutral-desktop");

  await point(aki, "B5");
  await button(aki, "Count the whole region").click();
  await expect(marks(bo)).toHaveCount(0);
  await expect(button(aki, "Count the whole region")).toBeHidden();

  await board(aki).focus();
  for (const key of ["ArrowUp", "PageUp", "Home", ...Array(4).fill("ArrowRight"), "Enter"]) {
    await aki.keyboard.press(key);
  }
  await expect(bo.getByText("1 point marked as territory.")).toBeVisible();
  await bo.reload();
  await expect(marks(bo)).toHaveAttribute("data-at", "E9");
  await button(bo, "Accept score").tap();
  await button(aki, "Accept score").click();
  await expect(button(aki, "Rematch")).toBeVisible();
  await expect(aki.getByText(/by 4\.5/).first()).toBeVisible();
});

test("choosing a point in an open area says why it is nobody's", async ({ open }) => {
  const [aki, bo] = [await open("desktop"), await open("desktop")];
  await sit(bo, await create(aki, 9));
  await pass(aki);
  await expect(heading(bo, "Your move")).toBeVisible();
  await pass(bo);
  await expect(button(bo, "Accept score")).toBeVisible();
  await point(bo, "E5");
  await expect(toast(bo, "To close a border, resume play.")).toBeVisible();
});
