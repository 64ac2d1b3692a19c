import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./browser/harness/chromium";

// Workers read this file too, and inherit the folder chosen by the first process.
process.env.PARLOR_TEST_OUTPUT ??= join(tmpdir(), `parlor-browser-tests-${process.pid}`);

// Not localhost, so not a secure context: what guests on a hall's Wi-Fi get.
const chromium = chromiumOptions("parlor.test 127.0.0.1");

const katago = { name: "katago", testMatch: "katago/*.spec.ts", use: { launchOptions: chromium } };

export default defineConfig({
  testDir: "browser",
  outputDir: process.env.PARLOR_TEST_OUTPUT,
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000 },
  projects: [
    { name: "chromium", testIgnore: ["engines/**", "katago/**"], use: { launchOptions: chromium } },
    // These two play one short game of each kind. Their fixtures launch the browser.
    { name: "firefox", testMatch: "engines/*.spec.ts" },
    { name: "webkit", testMatch: "engines/*.spec.ts" },
    // Only scripts/test-katago names a network.
    ...(process.env.PARLOR_TEST_NETWORK ? [katago] : []),
  ],
});
