// Usage: node bundle.mjs OUT. Writes OUT/index.html and the hashed, precompressed OUT/assets/.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));
const out = resolve(process.argv[2] ?? root);
const fromOut = relative(out, root);
if (!fromOut.startsWith("..") && !isAbsolute(fromOut)) {
  console.error("Usage: node bundle.mjs OUT\nOUT is emptied, so it must not hold the sources.");
  process.exit(2);
}

const options = {
  absWorkingDir: root,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  target: ["chrome100", "firefox100", "safari15.4"],
  charset: "utf8",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};

const url = (path) => `assets/${basename(path)}`;
const outputOf = ({ metafile }, source) =>
  Object.keys(metafile.outputs).find((path) => {
    const { entryPoint, inputs } = metafile.outputs[path];
    return entryPoint === source || (!entryPoint && source in inputs);
  });

const games = (await readdir(join(root, "app/games"), { withFileTypes: true }))
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ in: `app/games/${name}/style.css`, out: name }));

// Styles come first, and apart from the scripts: esbuild would fold every game's into one sheet.
const styles = await build({
  ...options,
  entryPoints: [
    { in: "app/styles/index.css", out: "parlor" },
    { in: "app/favicon.svg", out: "favicon" },
    ...games,
  ],
});
const gameStyles = games.map((game) => [game.out, url(outputOf(styles, game.in))]);

const scripts = await build({
  ...options,
  entryPoints: ["app/main.tsx"],
  format: "esm",
  splitting: true,
  define: { GAME_STYLES: JSON.stringify(Object.fromEntries(gameStyles)) },
});
const main = outputOf(scripts, "app/main.tsx");

const head = [
  `<link rel="icon" type="image/svg+xml" href="${url(outputOf(styles, "app/favicon.svg"))}">`,
  `<link rel="stylesheet" href="${url(outputOf(styles, "app/styles/index.css"))}">`,
  `<script type="module" src="${url(main)}"></script>`,
  ...scripts.metafile.outputs[main].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
];
const page = await readFile(join(root, "app/index.html"), "utf8");

await rm(out, { recursive: true, force: true });
await mkdir(options.outdir, { recursive: true });
for (const { path, contents } of [...styles.outputFiles, ...scripts.outputFiles]) {
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}
await writeFile(join(out, "index.html"), page.replace("<!-- assets -->", head.join("\n")));
