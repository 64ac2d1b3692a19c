import { confirmed, playOut } from "../go/players";
import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, card, heading, join, openGroup, pairsOn, startRound } from "./people";

test("a club of five plays two rounds of Go, across a restart", async ({ open, server }) => {
  const organiser = await open("desktop");
  const code = await openGroup(organiser, "Friday Go");
  const club: Record<string, Page> = {};
  for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) {
    club[name] = await join(open, code, name, name === "Bo" ? "phone" : "desktop");
  }
  await expect(organiser.getByText("5 of 5 here")).toBeVisible();
  await startRound(organiser, "Pairs by hand", async (form) => {
    await form.getByRole("radio", { name: "Go" }).check();
    await form.getByRole("button", { name: "Start", exact: true }).click();
    await expect(form.getByRole("alert")).toHaveText("Choose at least two people.");
    await expect(form.getByRole("alert")).toBeInViewport();
    for (const name of Object.keys(club)) await form.getByRole("button", { name }).click();
    await expect(form.getByRole("listitem")).toHaveText(["Bo – Cy", "Di – Ed", /Flo – sits out/]);
    await shot(organiser, "group-by-hand");
    await expectAccessible(organiser);
  });
  await playOut(club.Bo, club.Cy, "E5 C3 G3");
  await playOut(club.Di, club.Ed, "D4");
  await expect(card(organiser, "Bo").locator(".go-stone")).toHaveCount(3);
  await expect(heading(club.Flo, "You sit this round out")).toBeVisible();
  await shot(organiser, "group-go");
  await shot(club.Bo, "group-go-phone");
  await shot(club.Cy, "group-go-desktop");
  await expectAccessible(organiser);

  await confirmed(organiser, "End the round");
  await expect(heading(club.Flo, "The round is over")).toBeVisible();
  await playOut(club.Cy, club.Bo, "G7");

  await server.kill();
  await server.start();
  await confirmed(club.Cy, "Resign");
  await expect(card(organiser, "Bo")).toContainText(/Bo. won/);
  await card(organiser, "Di").click();
  await organiser.getByRole("link", { name: "Watch this game" }).click();
  await organiser.getByRole("link", { name: "Back to the group" }).click();
  await card(organiser, "Di").click();
  await organiser.getByRole("combobox", { name: "Result" }).selectOption({ index: 2 });
  await button(organiser, "Close").click();
  await expect(card(organiser, "Di")).toContainText(/Ed. won/);
  await expect(club.Di.getByRole("navigation", { name: "Group" })).toContainText("You lost");

  await expect(organiser.getByText("5 of 5 here")).toBeVisible();
  await startRound(organiser, "Swiss pairs");
  const pairs = await pairsOn(organiser, 2);
  expect(pairs).toHaveLength(2);
  expect(pairs.flat()).toContain("Flo");
  for (const [black, white] of pairs) {
    expect(["Bo,Cy", "Di,Ed"]).not.toContain(`${[black, white].sort()}`);
    await expect(club[black].locator(".go-seat[data-color=white]")).toContainText(white);
    await expect(club[white].locator(".go-seat[data-color=black]")).toContainText(black);
    await playOut(club[black], club[white], "E5");
    await confirmed(club[white], "Pass");
    await confirmed(club[black], "Pass");
    for (const name of [black, white]) await button(club[name], /^Accept/).click();
    await expect(card(organiser, black)).toContainText(new RegExp(`${black}. won`));
  }

  const projector = await open("projector");
  await projector.goto(`/r/${code}/screen`);
  await expect(projector.getByText("5 joined")).toBeVisible();
  await shot(projector, "group-screen");
  await expectAccessible(projector);
  await button(projector, "Show the standings").click();
  await expect(projector.getByRole("listitem").first()).toContainText("2 points");
  await shot(projector, "group-screen-standings");
  await expectAccessible(projector);
});

test("at a new address the organiser takes the group back, and lets its people in", async ({
  open,
}) => {
  const laptop = await open("desktop");
  const code = await openGroup(laptop, "Friday Go");
  const [bo, cy] = [await join(open, code, "Bo"), await join(open, code, "Cy")];
  await expect(laptop.getByText("2 of 2 here")).toBeVisible();
  await startRound(laptop, "Pairs by hand", async (form) => {
    await form.getByRole("radio", { name: "Go" }).check();
    for (const name of ["Bo", "Cy"]) await form.getByRole("button", { name }).click();
  });
  await playOut(bo, cy, "E5 C3");
  await button(laptop, "Private host link").click();
  const key = await laptop.locator(".host-link-key strong").innerText();
  for (const page of [laptop, bo]) await page.close();

  const phone = await open("narrow", { insecure: true });
  await phone.goto(`/r/${code}`);
  await button(phone, "I am the host").tap();
  await phone.getByLabel("Host key").fill(key);
  await button(phone, "Host from here").tap();
  await expect(card(phone, "Bo")).toContainText("Away");
  const back = await join(open, code, "Bo");
  await expect(heading(phone, "Back on another device?")).toBeVisible();
  await expectLaidOut(phone, "group-organiser-phone");
  await expectAccessible(phone);
  await button(phone, "Same people: join their results").tap();
  await playOut(back, cy, "G7");

  await phone.getByRole("switch", { name: "Lock the group" }).click();
  await phone.getByRole("table").getByRole("button", { name: "Cy" }).tap();
  await button(phone, "Remove").tap();
  await phone
    .getByRole("dialog", { name: /^Remove/ })
    .getByRole("button", { name: "Remove" })
    .tap();
  await expect(heading(cy, "You were removed from this room")).toBeVisible();
  await expect(card(phone, "Bo")).toContainText(/Bo. won/);
  const stranger = await open("phone");
  await stranger.goto(`/r/${code}`);
  await expect(stranger.getByText("The host is letting nobody new in")).toBeVisible();
});
