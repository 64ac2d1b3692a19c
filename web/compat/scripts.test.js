// The app's scripts use no API that the oldest browsers lack, by MDN's compatibility data.
// esbuild rewrites newer syntax, but adds no missing API.
import assert from "node:assert/strict";
import { test } from "node:test";
import parser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import * as allowed from "./allowed.js";
import { browsers, web } from "./browsers.js";
import { memberRule } from "./member-rule.js";

const eslint = new ESLint({
  cwd: web,
  overrideConfigFile: true,
  overrideConfig: {
    files: ["**/*.{ts,tsx}"],
    languageOptions: {
      parser,
      parserOptions: {
        project: ["tsconfig.json", "app/service-worker/tsconfig.json"],
        tsconfigRootDir: web,
        // Under CI the parser would otherwise read files only from disk, and not the samples below.
        disallowAutomaticSingleRunInference: true,
      },
    },
    plugins: { compat, esx, own: { rules: { members: memberRule(browsers, allowed.scripts) } } },
    settings: {
      browsers,
      polyfills: allowed.scripts,
      lintAllEsApis: true,
      ignoreConditionalChecks: true,
    },
    rules: {
      "compat/compat": "error",
      "own/members": "error",
      // esbuild cannot rewrite these, so they would throw when they run.
      "esx/no-regexp-lookbehind-assertions": "error",
      "esx/no-regexp-v-flag": "error",
      "esx/no-regexp-modifiers": "error",
    },
  },
});

const faultsOf = (results) =>
  results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line} ${message}`),
  );

test("the app's scripts suit the oldest browsers", async () => {
  assert.deepEqual(faultsOf(await eslint.lintFiles("app")), []);
});

for (const [code, fault] of [
  ["AbortSignal.timeout(1);", /timeout/],
  ["URL.canParse('');", /canParse/],
  ["document.body.checkVisibility();", /checkVisibility/],
  ["document.querySelector('p')?.showPopover();", /showPopover/],
  ["document.createElement('form').requestSubmit();", /requestSubmit/],
  ["navigator.vibrate(1);", /vibrate/],
  ["requestIdleCallback(() => {});", /requestIdleCallback/],
  ["Promise.withResolvers();", /withResolvers/],
  ["new OffscreenCanvas(1, 1);", /OffscreenCanvas/],
  ["[1].toSorted();", /toSorted/],
  ["/(?<=a)b/.test('');", /lookbehind/],
]) {
  test(`the check refuses ${code}`, async () => {
    const results = await eslint.lintText(code, { filePath: "app/main.tsx" });
    assert.match(faultsOf(results).join(), fault);
  });
}
