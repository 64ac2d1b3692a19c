import { expect } from "../harness";
import { test } from "./fixtures";
import { button, css } from "./visitor";

// Engines differ in the `Origin` that they send, and the server refuses the cookie without it.
test("the cookie brings a player back after their storage is cleared", async ({ visit }) => {
  const aki = await visit("desktop", "/new/go");
  const stored = (key: string) =>
    aki.tab.evaluate<string | null>(`localStorage.getItem("parlor.${key}")`);
  await aki.type(/^Your name/, "Aki");
  await aki.click(button("Create the game"));
  await expect.poll(async () => (await stored("cookie")) ?? "").toContain("Aki");
  const token = await stored("token");

  await aki.goto("/new/nim");
  await aki.tab.evaluate("(localStorage.clear(), true)");
  await aki.goto("/");
  await aki.sees(css(".my-games li"), 1);
  expect([await stored("token"), await stored("name")]).toEqual([token, "Aki"]);
});
