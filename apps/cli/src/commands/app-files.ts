import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type AppFiles, filesOnDisk } from "@modmend/desktop";
import { ModmendError } from "@modmend/toolkit";

/** The build's folder, which holds this code or its chunk. The source uses the last build. */
function buildFolder(): string {
  const folders = ["./", "../", "../../dist/"].map((path) => fileURLToPath(new URL(path, import.meta.url)));
  const built = folders.find((folder) => existsSync(join(folder, "app", "index.html")));
  if (!built) throw new ModmendError("not-built", 'The app\'s window is not built. Run "pnpm build" first.');
  return built;
}

/** The app's window and worker, as the build ships them. */
export function appFiles(): AppFiles {
  const folder = buildFolder();
  return filesOnDisk({ pages: join(folder, "app"), worker: join(folder, "chunks", "app-worker.js") });
}
