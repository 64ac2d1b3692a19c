import { expect, expectAccessible, shot, test } from "../harness";
import { radio } from "../harness/controls";
import { makePaper, openWith, section, start } from "./host";
import { button, chipsOf, chooseGame, openRoom } from "./players";

test.use({ serverFlags: ["--no-rate-limits"] });

const WORDS = ["otter", "heron", "🦊", "badger", "red kite", "newt", "mole", "elk, red", "wren"];

test("the set-up form and the draw's phrase outlast Back and a reload", async ({ open }) => {
  const host = await open("phone", { viewport: { width: 390, height: 720 } });
  await host.goto("/new/bingo");
  await chooseGame(host, "Words");
  await radio(host, "3 × 3").check();
  await host.getByLabel("Your list").fill(`Heading\n${WORDS.slice(0, 7).join("\n")}\nowl`);
  await button(host, "Remove Heading").tap();
  await button(host, "More patterns").tap();
  await radio(host, "Draw your own").check();
  await button(host, "Row 1, column 1").tap();
  await host.goBack();
  await expect(host.getByRole("dialog")).toHaveCount(0);
  await host.reload();
  await expect(chipsOf(host)).toHaveText([...WORDS.slice(0, 7), "owl"]);
  await button(host, "More patterns").tap();
  await radio(host, "Draw your own").check();
  await button(host, "Use this pattern").tap();

  // 90-ball takes no drawn pattern.
  await chooseGame(host, "90-ball");
  await chooseGame(host, "Words");
  await expect(
    host.getByRole("group", { name: "Pattern to win" }).getByRole("radio").nth(4),
  ).toBeChecked();
  await openRoom(host);

  const fold = host.getByText("Add a phrase to the draw");
  const phrase = host.getByLabel("Phrase from the room");
  await fold.tap();
  await phrase.fill("purple otter");
  await expect(host.getByText("the cards are sealed")).toBeVisible();
  await host.reload();
  await expect(phrase).toHaveValue("purple otter");
  await fold.tap();
  await start(host);
  await section(host, "Results");
  await expect(host.getByRole("region", { name: "A fair draw" })).toContainText("Phrasenone");

  await host.goto("/new/bingo");
  await expect(host.getByLabel("What do you want to play?")).toHaveValue("75-ball");
});

test("printed cards stop playing only after a warning, and their list comes back", async ({
  open,
}) => {
  const host = await open("narrow");
  await openWith(host, { variant: "words", size: 3, words: WORDS });
  await makePaper(host, 4);
  await host.goBack();
  const list = host.getByLabel("Your list");
  const warning = host.getByRole("dialog", { name: "Printed cards 1-4 would stop playing" });
  const change = () => button(host, "Change the game").tap();
  const save = () => button(host, "Save changes").tap();
  const expectCardsPlay = async () => {
    await expect(host.getByRole("dialog")).toHaveCount(0);
    await expect(host.getByLabel("Numbers handed out")).toBeVisible();
  };

  await test.step("a new word, and no free centre", async () => {
    await change();
    await list.fill(`${await list.inputValue()}\nowl`);
    await save();
    await expect(warning).toContainText("This one adds “owl”.");
    await shot(host, "setup-warning");
    await host.goBack();
    await expect(warning).toHaveCount(0);
    await host.reload();
    await expect(chipsOf(host)).toHaveText([...WORDS, "owl"]);
    await shot(host, "setup-resumed");
    await expectAccessible(host);
    await button(host, "Discard them").tap();
    await expect(chipsOf(host)).toHaveText(WORDS);
    await host.getByText("House rules").tap();
    await host.getByRole("switch", { name: "Free centre" }).tap();
    await save();
    await expect(warning).toContainText("They have a free centre.");
    await button(host, "Cancel").tap();
    await button(host, "Use the settings of cards 1-4").tap();
    await expect(host.getByRole("switch", { name: "Free centre" })).toBeChecked();
  });

  await test.step("another game, and back with the words in another order", async () => {
    await chooseGame(host, "30-ball");
    await save();
    await expect(warning).toContainText("They were made for another game: Words.");
    await button(host, "Save anyway").tap();
    await expect(host.getByText("Your paper cards were made for another game")).toBeVisible();
    await host.reload();
    await change();
    await chooseGame(host, "Words");
    await expect(chipsOf(host)).toHaveText(WORDS);
    await expect(radio(host, "3 × 3")).toBeChecked();

    await list.fill("");
    await button(host, "Use the settings of cards 1-4").scrollIntoViewIfNeeded();
    await shot(host, "setup-printed");
    await button(host, "Use the settings of cards 1-4").tap();
    await expect(chipsOf(host)).toHaveText(WORDS);
    await list.fill((await list.inputValue()).split("\n").reverse().join("\n"));
    await save();
    await expectCardsPlay();
  });
});
