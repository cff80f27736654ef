// Writes each library's `types` folder. One compiler run for all is many times faster than one for each.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraries, ROOT } from "./workspace.js";

const compiler = join(ROOT, "node_modules/typescript-native/bin/tsc");
const emitted = mkdtempSync(join(tmpdir(), "modmend-types-"));
try {
  const args = [compiler, "--project", "tsconfig.types.json", "--outDir", emitted];
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
  for (const { name, folder } of libraries()) {
    rmSync(join(folder, "types"), { recursive: true, force: true });
    cpSync(join(emitted, name, "src"), join(folder, "types"), { recursive: true });
  }
} finally {
  rmSync(emitted, { recursive: true, force: true });
}
