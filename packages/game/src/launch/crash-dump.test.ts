import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileSource } from "@modmend/binary/node";
import { minidump, writeTree } from "@modmend/fixtures/steam";
import { expect, test } from "vitest";
import { scratch, scratchInstall } from "../test/scratch.js";
import { findCrashDumps, readDumpComment } from "./crash-dump.js";

const MESSAGE = "FATAL ERROR: Unable to load layout file 'панорама.xml'.";

function saved(bytes) {
  const file = join(scratch(), "deadlock_2027_0102_030405_0_error.mdmp");
  writeFileSync(file, bytes);
  return file;
}

test.each([false, true])("reads the comment, UTF-16: %s", async (utf16) => {
  expect(await readDumpComment(fileSource(saved(minidump(MESSAGE, { utf16 }))))).toBe(MESSAGE);
});

test("reads a fixed amount of a 500 MB dump, even one whose comment claims to be most of it", async () => {
  const bytes = Buffer.from(minidump(MESSAGE));
  bytes.writeUInt32LE(400 * 2 ** 20, 48);
  const file = saved(bytes);
  truncateSync(file, 500 * 2 ** 20);
  const source = fileSource(file);
  let total = 0;
  const read = (offset, size) => {
    total += size;
    return source.read(offset, size);
  };
  expect(await readDumpComment({ ...source, read })).toBe(MESSAGE);
  expect(total).toBeLessThan(2 ** 19);
});

test.each([
  ["an empty file", () => new Uint8Array()],
  ["another kind of file", (bytes) => bytes.fill(65, 0, 4)],
  ["one that is cut short", (bytes) => bytes.subarray(0, 70)],
  ["billions of streams", (bytes) => bytes.fill(255, 8, 12)],
  ["a directory past the end", (bytes) => bytes.fill(255, 12, 16)],
])("refuses %s", async (_, damage) => {
  await expect(readDumpComment(fileSource(saved(damage(minidump(MESSAGE)))))).rejects.toMatchObject({
    code: "not-a-dump",
  });
});

test("finds the game's dumps, with or without a reason, and no other program's", () => {
  const { install } = scratchInstall();
  const names = [
    "deadlock_2027_0102_030405_0_accessviolation",
    "project8_2024_0901_101010_1",
    "steam_2027_0102_030405",
  ];
  writeTree(install.game, Object.fromEntries(names.map((name) => [`bin/win64/${name}.mdmp`, ""])));
  const found = findCrashDumps(install).map(({ name, reason }) => [name.slice(0, 8), reason]);
  expect(found.sort()).toEqual([
    ["deadlock", "accessviolation"],
    ["project8", undefined],
  ]);
});
