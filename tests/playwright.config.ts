import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.PARLOR_CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH. Install it, or name one in PARLOR_CHROMIUM.");
  return found;
}

// Workers read this file too, and inherit the folder chosen by the first process.
process.env.PARLOR_TEST_OUTPUT ??= join(tmpdir(), `parlor-browser-tests-${process.pid}`);

export default defineConfig({
  testDir: "browser",
  outputDir: process.env.PARLOR_TEST_OUTPUT,
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        // Not localhost, so not a secure context: what guests on a hall's Wi-Fi get.
        "--host-resolver-rules=MAP parlor.test 127.0.0.1",
      ],
    },
  },
});
