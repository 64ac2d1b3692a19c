import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { board, confirmed, createAsBlack, heading, playOut, sit } from "./go/players";
import { expect, type Open, test } from "./harness";
import { Caddy, hasCaddy } from "./harness/caddy";
import { writeCertificate } from "./harness/certificate";
import { Server } from "./harness/server";

async function playGo(open: Open, root: string): Promise<void> {
  const black = await open("desktop", { ignoreHTTPSErrors: true });
  const white = await open("phone", { ignoreHTTPSErrors: true });
  // Caddy reports its certificate just before it starts to use it.
  await expect(() => black.goto(root)).toPass();
  await black.locator("a[href$='new/go']").first().click();
  const link = await createAsBlack(black);
  expect(link.replace(/[^/]+$/, "CODE")).toBe(`${root}/r/CODE`);
  await sit(white, link);
  await playOut(black, white, "E5 C3");
  await white.reload();
  await expect(board(white)).toBeVisible();
  await confirmed(white, "Resign");
  await expect(heading(black, "Black wins by resignation")).toBeVisible();
}

test("a game is played on the server's own HTTPS", async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-tls-"));
  writeCertificate(folder);
  const server = new Server([
    "--tls-cert",
    join(folder, "cert.pem"),
    "--tls-key",
    join(folder, "key.pem"),
  ]);
  try {
    await server.start();
    await playGo(open, server.insecureUrl.replace("http", "https"));
  } finally {
    await server.remove();
    rmSync(folder, { recursive: true });
  }
});

test.describe("behind Caddy", () => {
  test.skip(!hasCaddy && !process.env.PARLOR_REQUIRE_TOOLS, "needs caddy");
  test.use({ serverFlags: ["--trusted-proxy", "127.0.0.1"] });

  test("a game is played with TLS and a sub-path", async ({ open, server }) => {
    const caddy = new Caddy();
    try {
      await caddy.start(server.url);
      await playGo(open, `https://parlor.test:${caddy.port}/parlor`);
    } finally {
      await caddy.remove();
    }
  });
});
