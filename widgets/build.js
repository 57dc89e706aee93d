// Bundles each widgets/NAME/index.js into rolling_huckepack/ui/static/NAME.js and NAME.css.
// `node build.js NAME...` builds only those; `--check` fails if a committed bundle is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(here, "..", "rolling_huckepack", "ui", "static");
const check = process.argv.includes("--check");
const named = process.argv.slice(2).filter((argument) => argument !== "--check");
const all = readdirSync(here).filter((name) => existsSync(join(here, name, "index.js")));

const options = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  // Tablets in schools stay in use for many years.
  target: ["chrome100", "firefox102", "safari15.4"],
  loader: { ".woff2": "dataurl" },
  legalComments: "none",
  metafile: true,
  write: false,
};
const result = await build({
  ...options,
  entryPoints: (named.length ? named : all).map((name) => ({ in: `${name}/index.js`, out: name })),
  outdir,
  format: "esm",
});
// JupyterLab loads its extensions as plain scripts.
const extension = await build({
  ...options,
  entryPoints: ["notebook/extension.js"],
  outdir: join(here, "..", "rolling_huckepack", "launch", "labextensions", "rolling-huckepack", "static"),
  format: "iife",
});

/** The licence of every library that ended up in a bundle, which those licences ask us to pass on. */
function licences() {
  const paths = Object.keys(result.metafile.inputs);
  const folders = new Set(paths.map((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]));
  const texts = [...folders].filter(Boolean).map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(here, folder, "package.json"), "utf8"));
    const file = readdirSync(join(here, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(here, folder, file), "utf8").replaceAll("\r", "") : "";
    return `== ${name} ${version} (${license}) ==\n\n${text.trim()}\n`;
  });
  const jupyter = readFileSync(join(here, "controls", "LICENSE-jupyter.txt"), "utf8").replaceAll("\r", "");
  return [...texts.sort(), `== @jupyter-widgets and @lumino ==\n\n${jupyter}`].join("\n");
}

const files = [...result.outputFiles, ...extension.outputFiles].map(({ path, text }) => ({ path, text }));
if (!named.length) files.push({ path: join(outdir, "LICENSES.txt"), text: licences() });
for (const { path, text } of files) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (check) {
    console.error(`${path} is out of date. Run: make widgets`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
