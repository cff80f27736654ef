import { defineConfig } from "tsup";
import { licencesPlugin } from "../../tools/pack/licences.mjs";
import { shipAppWindow } from "./src/commands/app-ship.js";
import { shipSevenZip } from "./src/extractor/ship.js";

export default defineConfig({
  entry: {
    modmend: "src/modmend.ts",
    "validate-worker": "src/commands/validate-worker.ts",
    "app-worker": "src/commands/app-worker.ts",
  },
  format: "esm",
  platform: "node",
  target: "node20",
  noExternal: [/./],
  removeNodeProtocol: false,
  // Each command loads only its own chunks, and a launch with nothing to do loads no rules.
  splitting: true,
  clean: true,
  // Bundled CommonJS dependencies call require().
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  plugins: [
    {
      name: "shipped-files",
      buildEnd() {
        shipSevenZip(`${this.options.outDir}/7zip`);
        shipAppWindow(`${this.options.outDir}/app`);
      },
    },
  ],
  esbuildPlugins: [licencesPlugin],
  esbuildOptions(options) {
    options.conditions = ["modmend-source"];
    options.chunkNames = "chunks/[name]-[hash]";
  },
});
