import { expect, shot, test } from "../harness";
import { byoYomi, clock, create, heading, playOut, sit } from "./players";

test("a clock that runs down while the server sleeps is not out of time", async ({
  open,
  server,
}) => {
  const aki = await open("desktop");
  const bo = await open("phone");
  await sit(bo, await create(aki, 9, "Japanese", () => byoYomi(aki, 0, 1, 8)));
  await playOut(aki, bo, "E5");

  server.freeze(true);
  await expect(clock(bo, "white")).toContainText("waiting for the server", { timeout: 20_000 });
  await expect(bo.getByText("out of time")).toHaveCount(0);
  await shot(bo, "go-server-asleep");
  server.freeze(false);

  await expect(clock(bo, "white")).toContainText(/0:0[1-8]/);
  await playOut(bo, aki, "C3");
  await expect(heading(aki, "Your move")).toBeVisible();
});

test("a damaged room says so", async ({ open, server }) => {
  const aki = await open("phone");
  const bo = await open("desktop");
  await sit(bo, await create(aki, 9));
  await playOut(aki, bo, "D4");

  await server.damage('"D4"', '"D5"');
  await server.start();
  await expect(aki.getByText("saved record is damaged")).toBeVisible();
  await shot(aki, "go-damaged");
});
