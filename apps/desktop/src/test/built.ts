import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { buildAppPage } from "../../scripts/build-pages.mjs";
import { filesOnDisk } from "../index.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
let built;

/** A folder for what the tests build from today's source. Each process has its own. */
export function buildFolder(name) {
  const folder = here(`../../node_modules/.cache/tests-${process.env.VITEST_POOL_ID ?? 0}/${name}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** The app's parts, with workers that take `home` for the player's home folder. */
export async function testFiles(home) {
  built ??= buildParts();
  const parts = await built;
  return { ...filesOnDisk(parts), startWorker: () => new Worker(parts.worker, { workerData: { home }, execArgv: [] }) };
}

async function buildParts() {
  const parts = { pages: buildFolder("app"), worker: join(buildFolder("worker"), "worker.mjs") };
  const worker = build({
    entryPoints: [here("worker.ts")],
    outfile: parts.worker,
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["modmend-source"],
    banner: { js: 'import { createRequire as __load } from "node:module"; const require = __load(import.meta.url);' },
  });
  await Promise.all([buildAppPage(parts.pages), worker]);
  return parts;
}
