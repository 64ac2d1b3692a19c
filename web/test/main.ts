// Runs every `*.test.ts` in this folder. Node 20 cannot read TypeScript, so `npm test` bundles this
// file first, and esbuild includes every file that the import's pattern can match.
import { readdirSync } from "node:fs";

for (const file of readdirSync("test")) {
  const name = file.match(/^(.+)\.test\.ts$/)?.[1];
  if (name) await import(`./${name}.test.ts`);
}
