import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const web = fileURLToPath(new URL("..", import.meta.url));

/** The oldest browsers: the list that `bundle.mjs` compiles for. */
export const browsers = JSON.parse(readFileSync(join(web, "package.json"), "utf8")).browserslist;
