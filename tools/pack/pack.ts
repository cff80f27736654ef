// pnpm tarballs [LIBRARY…]
// Packs every package into tarballs/, and prints the command that installs the CLI, or the named libraries.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { packAll } from "./tarballs.js";
import { libraries, ROOT } from "./workspace.js";

const known = libraries().map(({ name }) => name);
const wanted = process.argv.slice(2).map((name) => name.replace(/^@modmend\//, ""));
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no library called ${unknown}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const folder = join(ROOT, "tarballs");
rmSync(folder, { recursive: true, force: true });
const tarballs = await packAll(folder);
const quoted = (paths: string[]) => paths.map((path) => `"${path}"`).join(" ");
console.log(
  wanted.length > 0
    ? `\nIn your project, run:\n\nnpm install ${quoted(tarballs.needed(wanted))}`
    : `\nEvery package is in ${folder}. To install the command line, run:\n\nnpm install --global ${quoted([tarballs.of("modmend")])}`,
);
