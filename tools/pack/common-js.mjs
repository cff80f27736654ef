// Plain JavaScript, since the apps' build scripts load it without a compiler.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const OWN_URL = 'require("node:url").pathToFileURL(__filename).href';
const OWN_LOADER = 'require = require("./chunks/load.js").requireIn(__dirname);';
const SETTINGS = {
  // esbuild exports through getters, which cost a hot loop dearly. No chunk changes an export once it has loaded.
  footer: "module.exports = { __esModule: true, ...module.exports };",
  banner: '"use strict";',
  format: "cjs",
  platform: "node",
  minify: true,
  supported: { "dynamic-import": false },
};

/**
 * Turns a built program into CommonJS. esbuild splits only ES modules, and Node takes a quarter longer to start one of
 * those, then over a millisecond for each file. Each chunk is then compiled, which saves a first run a tenth of a second.
 */
export async function toCommonJs(outDir) {
  // tsup inlines this file into its configuration, where an import would be looked for among the app's packages.
  const { transform } = createRequire(import.meta.url)("esbuild");
  const scripts = [outDir, join(outDir, "chunks")].flatMap((it) => readdirSync(it).map((name) => join(it, name)));
  for (const file of scripts.filter((it) => it.endsWith(".js"))) {
    const source = readFileSync(file, "utf8").replaceAll("import.meta.url", OWN_URL);
    const banner = dirname(file) === join(outDir) ? SETTINGS.banner + OWN_LOADER : SETTINGS.banner;
    writeFileSync(file, (await transform(source, { ...SETTINGS, banner })).code);
  }
  const [chunks, here] = [join(outDir, "chunks"), dirname(fileURLToPath(import.meta.url))];
  copyFileSync(join(here, "load-chunks.cjs"), join(chunks, "load.js"));
  const env = { ...process.env, NODE_OPTIONS: "" };
  execFileSync(process.execPath, [join(here, "compile-chunks.cjs"), chunks], { env, stdio: "inherit" });
  writeFileSync(join(outDir, "package.json"), '{ "type": "commonjs" }\n');
}
