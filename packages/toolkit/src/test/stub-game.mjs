// Stands in for the game, and writes what it would load for each path that it is asked about.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { mountGame } from "./stub-files.mjs";

const [root, output, ...paths] = process.argv.slice(2);
const find = mountGame(root) ?? process.exit(1);
const loaded = paths.map((path) => [path, { mount: find(path).mount, base64: find(path).bytes.toString("base64") }]);
writeFileSync(output, JSON.stringify(Object.fromEntries(loaded)));
process.exit(42);
