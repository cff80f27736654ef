// Writes every library's `dist` and `types`. One process and one compiler run for all take a fraction of one for each.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { run } from "./run.js";
import { buildVersion } from "./source-digest.mjs";
import { type Library, libraries, ROOT } from "./workspace.js";

const define = buildVersion(ROOT);

async function bundle({ folder, manifest }: Library): Promise<void> {
  rmSync(join(folder, "dist"), { recursive: true, force: true });
  await build({
    absWorkingDir: folder,
    entryPoints: Object.values(manifest.exports).map((entry) => entry["modmend-source"]),
    outbase: "src",
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "neutral",
    target: "es2023",
    define,
  });
}

async function declare(all: readonly Library[]): Promise<void> {
  const compiler = join(ROOT, "node_modules/typescript-native/bin/tsc");
  const emitted = mkdtempSync(join(tmpdir(), "modmend-types-"));
  try {
    const args = [compiler, "--project", "tsconfig.types.json", "--outDir", emitted];
    process.exitCode = (await run(process.execPath, args, { cwd: ROOT, stdio: "inherit" })).code ?? 1;
    for (const { name, folder } of all) {
      rmSync(join(folder, "types"), { recursive: true, force: true });
      cpSync(join(emitted, name, "src"), join(folder, "types"), { recursive: true });
    }
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
}

const all = libraries();
await Promise.all([declare(all), ...all.map(bundle)]);
