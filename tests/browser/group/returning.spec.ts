import { expect, expectAccessible, shot, test } from "../harness";
import { button, heading, join, openGroup, startRound } from "./people";

test.use({ serverFlags: ["--no-rate-limits"] });

test("of two who share a name, the organiser says who is back", async ({ open }) => {
  const teacher = await open("desktop");
  const code = await openGroup(teacher, "7B");
  const names = teacher.locator(".group-people tbody th");
  for (const name of ["Sam", "Sam"]) await (await join(open, code, name)).close();
  await expect(names).toHaveText(["Sam Away", "Sam (2) Away"]);

  const [second, first] = [await join(open, code, "sam"), await join(open, code, "sam")];
  await expect(button(teacher, /^Who is .?sam \(4\)/)).toBeVisible();
  await expect(button(teacher, "Same people: join their results")).toBeHidden();
  await expectAccessible(teacher);
  await shot(teacher, "group-who-is-who");
  await button(teacher, /^Who is .?sam \(3\)/).click();
  await teacher.getByRole("combobox", { name: "The same person as" }).selectOption("Sam (2)");
  await button(teacher, "Join their results").click();
  await button(teacher, "Same people: join their results").click();
  await expect(names).toHaveText(["Sam", "Sam (2)"]);
  await expect(second.getByText(/You are here as .?Sam.? \(2\)/)).toBeVisible();
  await expect(first.getByText(/You are here as .?Sam.?\./)).toBeVisible();
});

test("a phone held sideways shows every heap of a group's game", async ({ open }) => {
  const teacher = await open("desktop");
  const code = await openGroup(teacher, "7B");
  const pupil = await join(open, code, "Bo");
  await join(open, code, "Cy");
  await pupil.setViewportSize({ width: 844, height: 390 });
  await expect(teacher.getByText("2 of 2 here")).toBeVisible();
  await startRound(teacher, "Pairs at random");
  await expect(heading(pupil, "Nim")).toBeVisible();
  await expect(pupil.locator(".nim-heap")).toHaveCount(3);
  // The heaps are drawn at random, and large ones fit only once the header has scrolled away.
  await expect(pupil.getByRole("banner")).not.toBeInViewport();
  for (const heap of await pupil.locator(".nim-heap").all()) await expect(heap).toBeInViewport();
  await shot(pupil, "group-nim-sideways");
});
