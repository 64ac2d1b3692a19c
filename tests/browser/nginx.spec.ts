import { readFile } from "node:fs/promises";
import { board, confirmed, createAsBlack, heading, playOut, sit } from "./go/players";
import { test as base, expect } from "./harness";
import { hasNginx, Nginx } from "./harness/nginx";

const IDLE_SECONDS = 4;

const test = base.extend<{ nginx: Nginx }>({
  nginx: async ({ server }, use) => {
    const nginx = new Nginx();
    try {
      await nginx.start(server.url, IDLE_SECONDS);
      await use(nginx);
    } finally {
      await nginx.remove();
    }
  },
});

test.skip(!hasNginx && !process.env.PARLOR_REQUIRE_TOOLS, "needs nginx and openssl");
test.use({ serverFlags: ["--heartbeat", "2s", "--trusted-proxy", "127.0.0.1"] });

test("a game is played behind nginx, with TLS and a sub-path", async ({ open, nginx }) => {
  const root = `https://parlor.test:${nginx.port}/parlor`;
  const black = await open("desktop", { ignoreHTTPSErrors: true });
  const white = await open("phone", { ignoreHTTPSErrors: true });
  const sockets: string[] = [];
  const strays: string[] = [];
  for (const page of [black, white]) {
    page.on("websocket", (socket) => sockets.push(socket.url()));
    page.on("response", (response) => {
      if (response.status() >= 400) strays.push(response.url());
    });
  }

  await test.step("the invitation carries the sub-path", async () => {
    await black.goto(root);
    await black.locator("a[href$='new/go']").first().click();
    await expect(black).toHaveURL(`${root}/new/go`);
    const link = await createAsBlack(black);
    expect(link.replace(/[^/]+$/, "CODE")).toBe(`${root}/r/CODE`);
    await sit(white, link);
    await playOut(black, white, "E5 C3");
  });

  await test.step("a think of twice the idle time costs no socket", async () => {
    for (const _ of [1, 2]) {
      const silence = await black.request.get(`https://127.0.0.1:${nginx.port}/silence`);
      expect(silence.status()).toBe(504);
    }
    await playOut(black, white, "G7");
    const url = `${root.replace("https", "wss")}/ws`;
    expect(sockets).toEqual([url, url]);
  });

  await test.step("a reload finds the game, and its record downloads", async () => {
    await white.reload();
    await expect(board(white)).toBeVisible();
    await confirmed(white, "Resign");
    await expect(heading(black, "Black wins by resignation")).toBeVisible();
    const saving = black.waitForEvent("download");
    await black.getByRole("link", { name: "Download SGF" }).last().click();
    const download = await saving;
    expect(download.url()).toContain(`${root}/r/`);
    expect(await readFile(await download.path(), "utf8")).toContain("RE[B+R");
  });

  expect(strays).toEqual([]);
});
