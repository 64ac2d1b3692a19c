import { expect, offlineBar, shot, test } from "./harness";
import { startNim } from "./nim/players";

test("names and chat stay text, and survive a kill -9", async ({ open, server }) => {
  const name = "<b>秋子</b>";
  const lines = [
    '<img src=x onerror="alert(1)"> &amp;',
    "こんにちは、你好 🎲 مرحبا",
    "w".repeat(200),
  ];
  const page = await open("desktop");
  const room = await startNim(page, { name });
  const watcher = await open("phone");
  await watcher.goto(room);
  await expect(page.getByText("1 watching")).toBeVisible();
  await expect(watcher.getByText("Only players can write here.")).toBeVisible();

  const log = watcher.getByRole("log");
  const box = page.getByRole("textbox", { name: "Message" });
  for (const [sent, line] of lines.entries()) {
    if (sent === 2) {
      await server.kill();
      await expect(offlineBar(page)).toBeVisible();
    }
    await box.fill(line);
    await box.press("Enter");
    if (sent === 2) await server.start();
    await expect(log.locator("p").last()).toHaveText(`${name} ${line}`);
  }

  await watcher.reload();
  for (const reader of [page, watcher]) {
    await expect(reader.getByRole("log").locator("p")).toHaveText(lines.map((l) => `${name} ${l}`));
    await expect(reader.locator("main img, main b")).toHaveCount(0);
  }
  expect(await log.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await shot(page, "chat-desktop");

  await watcher.getByRole("link", { name: "Leave" }).tap();
  await expect(page.getByText("1 watching")).toBeHidden();
});
