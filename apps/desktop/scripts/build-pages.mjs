import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { thirdPartyLicences } from "../../../tools/pack/licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const FOR_BROWSERS = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  jsx: "automatic",
  conditions: ["modmend-source"],
  external: ["node:*"],
  loader: { ".woff2": "file" },
  define: { "process.env.NODE_ENV": '"production"' },
  metafile: true,
  logLevel: "error",
};

/** Builds the app's window into a flat folder. The 3D view is a file of its own, loaded when it is first shown. */
export async function buildAppPage(folder) {
  start(folder, "src/ui/index.html");
  const page = await build({
    ...FOR_BROWSERS,
    entryPoints: { app: "src/ui/main.tsx" },
    splitting: true,
    outdir: folder,
  });
  writeLicences(folder, [page]);
}

/** Builds the static Validate page into a folder that works from any web server, or straight from disk. */
export async function buildValidatePage(folder) {
  start(folder, "src/static-page/index.html");
  const asScript = { ...FOR_BROWSERS, format: "iife", outdir: folder };
  const worker = await build({ ...asScript, entryPoints: ["src/static-page/worker.ts"], write: false });
  const define = { ...asScript.define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) };
  const page = await build({ ...asScript, entryPoints: { page: "src/static-page/main.tsx" }, define });
  writeLicences(folder, [page, worker]);
}

function start(folder, html) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(root, html), join(folder, "index.html"));
  copyFileSync(join(root, "src/ui/icon.svg"), join(folder, "icon.svg"));
}

function writeLicences(folder, builds) {
  const metafiles = builds.map(({ metafile }) => metafile);
  writeFileSync(join(folder, "licences.txt"), thirdPartyLicences(metafiles, root));
}
