import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "tsup";

type Exports = Record<string, { "modmend-source": string }>;

// tsup runs in the package's folder, and every entry of its "exports" is built. The declarations of all
// packages come from one compiler run, in tools/pack/declarations.ts.
const { exports }: { exports: Exports } = JSON.parse(readFileSync("package.json", "utf8"));
const sources = Object.values(exports).map((entry) => entry["modmend-source"]);

export default defineConfig({
  entry: Object.fromEntries(sources.map((source) => [source.slice("./src/".length, -".ts".length), source])),
  format: "esm",
  platform: "neutral",
  target: "es2023",
  external: [/^node:/],
  removeNodeProtocol: false,
  clean: true,
  tsconfig: fileURLToPath(new URL("tsconfig.base.json", import.meta.url)),
});
