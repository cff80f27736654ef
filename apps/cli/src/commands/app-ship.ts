import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** For the build: copies the app's window, which its own package has built, into the CLI's. */
export function shipAppWindow(folder: string): void {
  cpSync(fileURLToPath(new URL("../../../desktop/dist/app", import.meta.url)), folder, { recursive: true });
}
