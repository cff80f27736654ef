import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** For the build: copies the app's window, which its own package has built, into the CLI's. */
export function shipAppWindow(folder: string): void {
  cpSync(fileURLToPath(new URL("../../../desktop/dist/app", import.meta.url)), folder, { recursive: true });
  // The program around it is CommonJS, and publint would take the window's scripts for that too.
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
}
