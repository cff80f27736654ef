import { defineConfig } from "tsup";
import { compileChunks, toCommonJs } from "../../tools/pack/common-js.mjs";
import { joinChunks } from "../../tools/pack/join-chunks.mjs";
import { licencesPlugin } from "../../tools/pack/licences.mjs";
import { directImportsPlugin, lazyBuiltinsPlugin } from "../../tools/pack/start-up.mjs";
import { shipAppWindow } from "./src/commands/app-ship.js";
import { shipSevenZip } from "./src/extractor/ship.js";

export default defineConfig({
  entry: {
    modmend: "src/modmend.ts",
    "check-worker": "src/commands/check-worker.ts",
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
  minify: true,
  plugins: [
    {
      name: "shipped-files",
      async buildEnd() {
        await joinChunks(this.options.outDir, "modmend.js");
        await toCommonJs(this.options.outDir);
        compileChunks(this.options.outDir);
        shipSevenZip(`${this.options.outDir}/7zip`);
        shipAppWindow(`${this.options.outDir}/app`);
      },
    },
  ],
  esbuildPlugins: [licencesPlugin, directImportsPlugin, lazyBuiltinsPlugin],
  esbuildOptions(options) {
    options.conditions = ["modmend-source"];
    options.chunkNames = "chunks/[name]-[hash]";
  },
});
