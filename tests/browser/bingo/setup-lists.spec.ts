import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { choose } from "../harness/controls";
import { chipsOf, chooseGame } from "./players";

async function startList(host: Page) {
  await host.goto("/new/bingo");
  await chooseGame(host, "Words");
  return host.getByLabel("Your list");
}

test("each guess about a list is shown, and can be overruled", async ({ open }) => {
  const host = await open("phone");
  const list = await startList(host);
  const chips = chipsOf(host);
  await list.fill("1. Mai\n3. Oktober");
  await expect(chips).toHaveText(["1. Mai", "3. Oktober"]);
  await expect(host.getByText("Taking them off would give 2 words: “Mai”")).toBeVisible();
  await choose(host, "Take them off");
  await expect(chips).toHaveText(["Mai", "Oktober"]);
  await list.fill("1,000\n2,250");
  await expect(chips).toHaveText(["1,000", "2,250"]);
  await list.fill('["cat",\n"dog",]');
  await expect(host.getByRole("alert")).toContainText("a mistake near line 2");

  const chooser = host.waitForEvent("filechooser");
  await host.getByRole("button", { name: "Open a file" }).click();
  const buffer = Buffer.from("Word;Clue\ncafé noir;a drink\nthé vert;another", "latin1");
  await (await chooser).setFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await expect(chips).toHaveText(["café noir", "thé vert"]);
  const encoding = host.getByLabel("Text encoding");
  await expect(encoding).toHaveAccessibleDescription(/Guessed to be windows-1252/);
  await shot(host, "setup-list-choices");
  await expectAccessible(host);
  await encoding.selectOption("windows-1251 (русский, українська)");
  await expect(chips).toHaveText(["cafй noir", "thй vert"]);
  await host.getByLabel("Columns to use").selectOption("Column 2: a drink…");
  await expect(chips).toHaveText(["a drink", "another"]);
  await host.getByLabel("Leave out titles and headings").uncheck();
  await expect(chips).toHaveText(["Clue", "a drink", "another"]);
});

test("500 long Japanese words open a room, and read back the same", async ({ open }) => {
  const host = await open("phone");
  const words = Array.from({ length: 500 }, (_, at) => `${"あ".repeat(57)}${at}`);
  words.splice(0, 6, "Word", "1. Mai", "# of sides", "a - b", "Note:", "---");
  const list = await startList(host);
  await list.fill(words.map((word) => `"${word}"`).join("\n"));
  await host.getByLabel("Leave out titles and headings").uncheck();
  await host.getByLabel("Your name").fill("Aki");
  await host.getByRole("button", { name: "Open the room" }).click();
  await host.getByRole("button", { name: "Change the game" }).click();
  await expect(chipsOf(host)).toHaveText(words);
});
