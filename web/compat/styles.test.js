// The app's style sheets use nothing that the oldest browsers lack. It takes two plugins: the one
// with MDN's data misses container units, and the one with caniuse's misses many properties.
import assert from "node:assert/strict";
import { test } from "node:test";
import stylelint from "stylelint";
import * as allowed from "./allowed.js";
import { browsers, web } from "./browsers.js";

const config = {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { browserslist: browsers, allow: { features: allowed.css } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers, ignore: allowed.caniuse, ignorePartialSupport: true },
    ],
    // Both plugins miss these.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
    "function-disallowed-list": ["round", "mod", "rem", "abs", "sign", "light-dark"],
  },
};

async function faultsOf(source) {
  const configBasedir = `${web}compat`;
  const { results } = await stylelint.lint({ ...source, config, configBasedir, cwd: web });
  assert.notEqual(results.length, 0, "no style sheet was found");
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => `${source}:${line} ${text}`),
  );
}

test("the app's styles suit the oldest browsers", async () => {
  assert.deepEqual(await faultsOf({ files: "app/**/*.css" }), []);
});

for (const [code, fault] of [
  ["a { width: 19cqw }", /container-query-units/],
  ["a { --cell: calc(2 * 1.5cqi) }", /container-query-units/],
  ["@container (min-width: 1px) { a { color: red } }", /@container/],
  ["a { height: 100svh }", /svh/],
  ["a:has(b) { color: red }", /:has/],
  ["a { scale: 2 }", /scale/],
  ["a { overflow: clip }", /clip/],
  ["a { color: color-mix(in srgb, red, blue) }", /color-mix/],
  ["/* stylelint-disable-next-line */\na { scale: 2 }", /description/],
]) {
  test(`the check refuses ${JSON.stringify(code)}`, async () => {
    assert.match((await faultsOf({ code })).join(), fault);
  });
}
