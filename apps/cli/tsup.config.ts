import { rmSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { licencesPlugin } from "../../tools/pack/licences.mjs";
import { buildVersion } from "../../tools/pack/source-digest.mjs";
import { shipAppWindow } from "./src/commands/app-ship.js";
import { shipSevenZip } from "./src/extractor/ship.js";

const shared = {
  platform: "node",
  target: "node20",
  removeNodeProtocol: false,
  minify: true,
  define: buildVersion("../.."),
  outExtension: () => ({ js: ".js" }),
} satisfies Options;

/** The whole program, in `dist/chunks`. Each command loads only the chunks that it needs. */
const program: Options = {
  ...shared,
  entry: {
    program: "src/program.ts",
    "validate-worker": "src/commands/validate-worker.ts",
    "app-worker": "src/commands/app-worker.ts",
  },
  outDir: "dist/chunks",
  format: "esm",
  noExternal: [/./],
  // Some bundled libraries are CommonJS, and require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  esbuildPlugins: [licencesPlugin("dist")],
  esbuildOptions(options) {
    options.conditions = ["modmend-source"];
  },
  async onSuccess() {
    writeFileSync("dist/chunks/package.json", '{ "type": "module" }\n');
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    shipSevenZip("dist/7zip");
    shipAppWindow("dist/app");
  },
};

/**
 * `dist/modmend.js`: one small file that starts the game when nothing has changed, and otherwise imports the program.
 * It is CommonJS, which Node starts sooner, and which the launcher and the executables can `require`.
 */
const entry: Options = {
  ...shared,
  entry: ["src/modmend.ts"],
  format: "cjs",
  noExternal: [/^(?!\.\/program\.js$)/],
  // tsup's own shim takes a `#` or a `%` in the path for part of a URL.
  define: { ...shared.define, "import.meta.url": "ownUrl" },
  banner: { js: '"use strict"; const ownUrl = require("node:url").pathToFileURL(__filename).href;' },
  esbuildPlugins: [
    {
      name: "separate-program",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\.\/program\.js$/ }, () => ({ path: "./chunks/program.js", external: true })),
    },
  ],
  esbuildOptions(options) {
    options.conditions = ["modmend-source"];
  },
};

export default defineConfig(() => {
  // The two builds run at once, so neither may clean the folder.
  rmSync("dist", { recursive: true, force: true });
  return [program, entry];
});
