import { once } from "node:events";
import { connect } from "node:net";
import { button, confirmed, create, heading } from "./go/players";
import { expect, expectAccessible, shot, test } from "./harness";

test.describe("with a server key", () => {
  test.use({ serverFlags: ["--server-key", "owl"] });

  test("the page asks for it once, and so does a guest's rematch", async ({ open }) => {
    const [aki, bo] = [await open("phone"), await open("phone")];
    const made = create(aki, 9);
    await aki.getByLabel("Server’s key").fill("cat");
    await button(aki, "Open the room").click();
    await expect(aki.getByRole("dialog")).toContainText("need the right server key");
    await shot(aki, "server-key");
    await expectAccessible(aki);
    await aki.getByLabel("Server’s key").fill("owl");
    await button(aki, "Open the room").click();
    await made;

    const room = await create(aki, 9);
    await bo.goto(room);
    await bo.getByLabel("Your name").fill("Bo");
    await bo.getByLabel("Your name").press("Enter");
    await expect(heading(aki, "Your move")).toBeVisible();
    await confirmed(aki, "Resign");
    await bo.getByRole("button", { name: /rematch/i }).click();
    await bo.getByLabel("Server’s key").fill("owl");
    await button(bo, "Open the room").click();
    await expect(heading(bo, "Waiting for your opponent")).toBeVisible();
    await expect(bo).not.toHaveURL(new RegExp(room));
  });
});

test.describe("with few sockets", () => {
  test.use({ serverFlags: ["--max-sockets", "20", "--hello-timeout", "1h"] });

  test("the page says that the server is full, and gets in later", async ({ open, server }) => {
    const page = await open("phone");
    await page.goto("/new/go");
    await page.getByLabel("Your name").fill("Aki");
    const port = Number(new URL(server.url).port);
    const crowd = Array.from({ length: 20 }, () =>
      connect(port, "127.0.0.1").on("error", () => {}),
    );
    await Promise.all(crowd.map((socket) => once(socket, "connect")));
    await button(page, "Create the game").click();
    await expect(page.getByText("The server has too many connections.")).toBeVisible();
    for (const socket of crowd) socket.destroy();
    await expect(page).toHaveURL(/\/r\//, { timeout: 20_000 });
  });
});
