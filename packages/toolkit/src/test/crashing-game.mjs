// Stands in for a game that meets a planted fault: it writes a dump and exits with 1. Otherwise it exits with 0.
// A fault is { files, message }. It strikes when, for each path in `files`, the game loads a file with that SHA-256.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { mountGame } from "./stub-files.mjs";

const [root, faults, ...args] = process.argv.slice(2);
const find = mountGame(root, args[args.indexOf("-language") + 1]);
const isLoaded = ([path, hash]) =>
  createHash("sha256")
    .update(find(path)?.bytes ?? "")
    .digest("hex") === hash;
const fault = find
  ? JSON.parse(faults).find(({ files }) => Object.entries(files).every(isLoaded))
  : { message: "FATAL ERROR: Unable to read default keybinding configuration" };
if (!fault) process.exit(0);

const comment = Buffer.from(`${fault.message ?? "Crash\nUptime( 770.582083 )"}\0`);
const head = Buffer.alloc(44);
head.write("MDMP");
for (const [at, value] of Object.entries({ 8: 1, 12: 32, 32: 10, 36: comment.length, 40: 44 })) {
  head.writeUInt32LE(value, Number(at));
}
const folder = join(root, "game/bin/win64");
mkdirSync(folder, { recursive: true });
const name = `deadlock_2027_0102_030405_${process.pid}_${fault.message ? "error" : "accessviolation"}.mdmp`;
writeFileSync(join(folder, name), Buffer.concat([head, comment]));
process.exit(1);
