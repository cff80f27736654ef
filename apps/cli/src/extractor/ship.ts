import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = "node_modules/7z-wasm";
const FILES = {
  "7zz.cjs": `${PACKAGE}/7zz.umd.js`,
  "7zz.wasm": `${PACKAGE}/7zz.wasm`,
  "License.txt": `${PACKAGE}/License.txt`,
  "unRarLicense.txt": `${PACKAGE}/unRarLicense.txt`,
  "LGPL-2.1.txt": "src/extractor/LGPL-2.1.txt",
  "seven-zip-worker.mjs": "src/extractor/seven-zip-worker.mjs",
};
const NOTICE = `7zz.cjs and 7zz.wasm are 7-Zip by Igor Pavlov, as built by the npm package 7z-wasm, unchanged.
They are under the GNU LGPL 2.1 or later with the unRAR restriction: see License.txt, LGPL-2.1.txt and
unRarLicense.txt. Source: https://github.com/use-strict/7z-wasm
modmend loads them from this folder when it meets a 7z or rar, so you may replace them with your own build.
`;

/** A build step, run in the CLI's folder. 7-Zip's licence wants its files replaceable, so they are never bundled. */
export function shipSevenZip(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(FILES)) copyFileSync(source, join(folder, name));
  writeFileSync(join(folder, "README.txt"), NOTICE);
}
