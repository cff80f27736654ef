import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";

/** Makes a module into a script that Node can start by itself, and returns its path. */
export async function bundle(entry, outDir) {
  await build({
    config: false,
    silent: true,
    entry: { main: fileURLToPath(entry).replaceAll("\\", "/") },
    outDir,
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "node20",
    noExternal: [/./],
    removeNodeProtocol: false,
    splitting: true,
    banner: {
      js: 'import { createRequire as __require_ } from "node:module"; const require = __require_(import.meta.url);',
    },
    esbuildOptions(options) {
      options.conditions = ["modmend-source"];
    },
  });
  return join(outDir, "main.mjs");
}
