// Usage: node bundle.mjs OUT. Writes index.html, manifest.json and service-worker.js in OUT, and
// the hashed, precompressed OUT/assets/.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, resolve } from "node:path";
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

// The oldest browsers, such as "ios_saf 15.4", which esbuild calls "ios15.4".
const { browserslist } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
const target = browserslist.map((browser) => browser.replace(/(_saf)? /, ""));

const options = {
  absWorkingDir: root,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".svg": "copy", ".png": "copy" },
  target,
  charset: "utf8",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};

const url = (path) => `assets/${basename(path)}`;
const assetFiles = [];

/** Builds one style sheet or picture into a file of its own, and gives that file's URL. */
async function buildAsset(source, name) {
  const { outputFiles } = await build({ ...options, entryPoints: [{ in: source, out: name }] });
  assetFiles.push(...outputFiles);
  return url(outputFiles.find(({ path }) => extname(path) === extname(source)).path);
}

// Importing a style sheet or a picture gives its URL. Left alone, esbuild would merge every
// game's styles into one sheet, which every visitor would load.
const assetUrls = {
  name: "asset-urls",
  setup({ onLoad }) {
    onLoad({ filter: /\.(css|svg)$/ }, async ({ path }) => ({
      contents: await buildAsset(path, basename(dirname(path))),
      loader: "text",
    }));
  },
};

const scriptOptions = { ...options, entryPoints: ["app/main.tsx"], format: "esm", splitting: true };

/** The files that are loaded with `import()`. */
async function findLazyFiles() {
  const { metafile } = await build({
    ...scriptOptions,
    loader: { ".css": "empty", ".svg": "empty" },
  });
  const imports = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const lazy = imports.filter(({ kind }) => kind === "dynamic-import");
  return new Set(lazy.map(({ path }) => resolve(root, path)));
}
const lazyFiles = await findLazyFiles();

// esbuild makes a chunk for each combination of lazy files that share a module. That would cut the
// code that every visitor loads into dozens of chunks, each with its own headers and compression.
// If every lazy file imports all of that code, it stays in one.
const oneStartChunk = {
  name: "one-start-chunk",
  setup({ onLoad }) {
    const importMain = `import ${JSON.stringify(join(root, "app/main.tsx"))};`;
    onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      if (!lazyFiles.has(path)) return;
      return { contents: `${await readFile(path, "utf8")}\n${importMain}`, loader: "default" };
    });
  },
};

const scripts = await build({ ...scriptOptions, plugins: [assetUrls, oneStartChunk] });
const { outputs } = scripts.metafile;
const main = Object.keys(outputs).find((path) => outputs[path].entryPoint === "app/main.tsx");

const { outputFiles: tooOld } = await build({
  ...options,
  entryPoints: ["app/too-old.ts"],
  target: "es5",
});
assetFiles.push(...tooOld);

// These two keep their names, since browsers know them by their addresses.
const iconData = await readFile(join(root, "app/icons/icon-192.png"), "base64");
const { outputFiles: worker } = await build({
  ...options,
  entryPoints: ["app/service-worker/main.ts"],
  define: { ICON_URL: JSON.stringify(`data:image/png;base64,${iconData}`) },
});
const manifest = JSON.parse(await readFile(join(root, "app/manifest.json"), "utf8"));
for (const icon of manifest.icons) {
  icon.src = await buildAsset(join("app", icon.src), basename(icon.src, ".png"));
}

const head = [
  `<link rel="icon" type="image/svg+xml" href="${await buildAsset("app/favicon.svg", "favicon")}">`,
  `<link rel="apple-touch-icon" href="${await buildAsset("app/icons/apple.png", "apple")}">`,
  `<link rel="stylesheet" href="${await buildAsset("app/styles/index.css", "parlor")}">`,
  `<script defer src="${url(tooOld[0].path)}"></script>`,
  `<script type="module" src="${url(main)}"></script>`,
  ...outputs[main].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
];
const page = await readFile(join(root, "app/index.html"), "utf8");

await rm(out, { recursive: true, force: true });
await mkdir(options.outdir, { recursive: true });
for (const { path, contents } of [...assetFiles, ...scripts.outputFiles]) {
  await writeFile(path, contents);
  if (extname(path) === ".png") continue;
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}
await writeFile(join(out, "service-worker.js"), worker[0].contents);
await writeFile(join(out, "manifest.json"), JSON.stringify(manifest));
await writeFile(join(out, "index.html"), page.replace("<!-- assets -->", head.join("\n")));
