import { expect, expectAccessible, offlineBar, shot, test } from "../harness";
import {
  board,
  button,
  create,
  heading,
  markDead,
  offer,
  pass,
  playOut,
  point,
  seat,
  sit,
  stone,
  stones,
  toast,
} from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

test("two friends finish a game through a ko, an undo and a crash", async ({ open, server }) => {
  test.slow();
  const black = await open("desktop");
  const white = await open("phone", { insecure: true });
  const watcher = await open("desktop", { colorScheme: "dark" });
  const everyone = [black, white, watcher];
  const path = await create(black, 7);

  await test.step("opening the invitation takes no seat", async () => {
    await watcher.goto(path);
    await expect(heading(watcher, /Aki.* invites you/)).toBeVisible();
    await expect(watcher.getByRole("definition")).toHaveText([
      "7×7",
      "Japanese",
      "6.5",
      "No clock",
      "White",
    ]);
    await sit(white, path);
    await expect(seat(black, "white")).toContainText("Bo");
    await expect(watcher.getByText("You are watching.")).toBeVisible();
    await expect(button(watcher, "Pass")).toHaveCount(0);
  });

  await test.step("a capture, and an undo that brings the stone back", async () => {
    await playOut(black, white, "C4 D4 D5 E5 D3 E3 D6 F4 E4");
    for (const page of everyone) {
      await expect(stone(page, "D4")).toHaveCount(0);
      await expect(seat(page, "black")).toContainText("1 prisoner");
    }
    await expect(white.getByTestId("announcer")).toContainText("Black E4, 1 stone captured.");
    await button(black, "Undo").click();
    await expect(heading(white, /Aki.* asks to undo/)).toBeVisible();
    await expectAccessible(white);
    await shot(white, "go-undo-phone");
    await button(white, "Allow").tap();
    for (const page of everyone) {
      await expect(stone(page, "D4")).toHaveAttribute("data-color", "white");
      await expect(seat(page, "black")).toContainText("0 prisoners");
    }
  });

  await test.step("the ko cannot be retaken at once", async () => {
    await playOut(black, white, "E4");
    await offer(white, "D4");
    await expect(toast(white, "Ko: that would bring back an earlier position")).toBeVisible();
    await expect(white.locator(".go-stone[data-at=D4]")).toHaveCount(0);
    await shot(white, "go-ko-phone");
    await playOut(white, black, "B6 D4");
  });

  await test.step("a move made while the server is dead is played once it is back", async () => {
    await server.kill();
    for (const page of everyone) await expect(offlineBar(page)).toBeVisible();
    await offer(white, "E6");
    await expect(stone(white, "E6", "sent")).toBeAttached();
    await server.start();
    for (const page of everyone) {
      await expect(stone(page, "E6")).toBeAttached();
      await expect(offlineBar(page)).toBeHidden();
      await expect(page.locator(".go-moves li")).toHaveCount(12);
      expect(await stones(page, "[data-color=black]")).toEqual([
        "C4",
        "D3",
        "D4",
        "D5",
        "D6",
        "E4",
      ]);
      expect(await stones(page, "[data-color=white]")).toEqual(["B6", "E3", "E5", "E6", "F4"]);
    }
  });

  await test.step("two passes start the count, and either may resume", async () => {
    await playOut(black, white, "D7 E7 D2 E2");
    await pass(black);
    await pass(white);
    await button(white, "Resume play").tap();
    await playOut(black, white, "D1 E1");
    await pass(black);
    await pass(white);
  });

  await test.step("a change to the dead stones clears an acceptance", async () => {
    await markDead(white, []);
    await button(white, "Accept score").tap();
    await expect(seat(black, "white")).toContainText("accepted");
    await point(black, "B6");
    for (const page of everyone) {
      await expect(stone(page, "B6", "dead")).toBeAttached();
      await expect(heading(page, "Black leads by 2.5 points")).toBeVisible();
      await expect(page.locator(".go-territory[data-color=black]")).toHaveCount(20);
      await expect(page.locator(".go-territory[data-color=white]")).toHaveCount(13);
      await expect(page.getByRole("row")).toHaveText([
        /Black.*White/,
        "Territory2013",
        "Captured or dead20",
        "Komi06.5",
        "Total2219.5",
      ]);
      await expectAccessible(page);
    }
    await shot(black, "go-count-desktop");
    await shot(white, "go-count-phone");
    await button(black, "Accept score").click();
    await expect(white.getByRole("main").getByText(/Aki.* has accepted this score/)).toBeVisible();
    await button(white, "Accept score").tap();
  });

  await test.step("the result stays at the link", async () => {
    await watcher.reload();
    for (const page of everyone) {
      await expect(heading(page, "Black wins by 2.5 points")).toBeVisible();
      await expect(board(page)).toBeVisible();
    }
    await expect(black.getByText("You won.")).toBeVisible();
    await expectAccessible(watcher);
    await shot(watcher, "go-result-desktop-dark");
    await shot(white, "go-result-phone");
  });
});
