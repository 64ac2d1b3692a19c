import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

/** For each folder, the sibling folders that its files import from. Type imports count. */
function folderImports(): Map<string, Set<string>> {
  const paths = readdirSync("app", { recursive: true, withFileTypes: false, encoding: "utf8" });
  const files = paths
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.tsx?$/.test(path));
  const folders = new Set(files.map(posix.dirname));
  const graph = new Map<string, Set<string>>();
  for (const file of files) {
    const from = posix.dirname(file).split("/");
    const source = readFileSync(`app/${file}`, "utf8");
    for (const [, relative = ""] of source.matchAll(/(?:from |import ?\(?)"(\.[^"]*)"/g)) {
      const target = posix.join(...from, relative);
      const to = (folders.has(target) ? target : posix.dirname(target)).split("/");
      const depth = from.findIndex((name, level) => name !== to[level]);
      // One of the two folders holds the other.
      if (depth < 0 || depth >= to.length || from[0] === "." || to[0] === ".") continue;
      const importer = from.slice(0, depth + 1).join("/");
      graph.set(importer, (graph.get(importer) ?? new Set()).add(to.slice(0, depth + 1).join("/")));
    }
  }
  return graph;
}

// Biome's `noImportCycles` covers cycles between files.
test("no sibling folders import each other, directly or through others", () => {
  const graph = folderImports();
  assert.ok(graph.get("state")?.has("net"), "the scan finds imports");
  assert.ok(graph.get("games/go/board")?.has("games/go/rules"), "the scan reaches inner folders");
  const visit = (folder: string, path: string[]) => {
    assert.ok(!path.includes(folder), [...path, folder].join(" -> "));
    for (const next of graph.get(folder) ?? []) visit(next, [...path, folder]);
  };
  for (const folder of graph.keys()) visit(folder, []);
});
