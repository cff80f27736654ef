// Runs what `pnpm executables` left in release/: the Linux executable directly, and the Windows ones under Wine.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../pack/workspace.js";
import { checkLinux } from "./check-linux.js";
import { checkUnderWine } from "./check-windows.js";

const release = join(ROOT, "release");
const built = [
  { name: "modmend", check: checkLinux },
  { name: "modmend.exe", check: checkUnderWine },
].filter(({ name }) => existsSync(join(release, name)));
if (built.length === 0) throw new Error('There is nothing in release/. Run "pnpm executables" first.');

const scratch = mkdtempSync(join(tmpdir(), "modmend-release-"));
try {
  await Promise.all(built.map(({ name, check }) => check(release, join(scratch, name))));
} finally {
  if (process.exitCode) console.error(`The files are left in ${scratch}.`);
  else rmSync(scratch, { recursive: true, force: true });
}
