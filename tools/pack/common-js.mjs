// Plain JavaScript, since the apps' build scripts load it without a compiler.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const OWN_URL = 'require("node:url").pathToFileURL(__filename).href';
const OWN_LOADER = 'require = require("./chunks/load.js").requireIn(__dirname);';
const USER_FOLDERS = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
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
 * those, then over a millisecond for each file.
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
  copyFileSync(beside("load-chunks.cjs"), join(outDir, "chunks", "load.js"));
  writeFileSync(join(outDir, "package.json"), '{ "type": "commonjs" }\n');
}

/** Adds each chunk's bytecode, which saves a command that plans repairs about a tenth of a second. */
export function compileChunks(outDir) {
  const scratch = mkdtempSync(join(tmpdir(), "modmend-build-"));
  // A check looks for the stores of mod managers, which are none of a build's business.
  const folders = Object.fromEntries(USER_FOLDERS.map((name) => [name, scratch]));
  const options = { env: { ...process.env, ...folders, NODE_OPTIONS: "" }, encoding: "utf8" };
  const args = [beside("compile-chunks.cjs"), outDir, join(scratch, "demo")];
  const { status, stderr } = spawnSync(process.execPath, args, options);
  rmSync(scratch, { recursive: true, force: true });
  if (status !== 0) console.warn(`The program works, but may start more slowly: its demo did not run.\n${stderr}`);
}

function beside(name) {
  return fileURLToPath(new URL(name, import.meta.url));
}
