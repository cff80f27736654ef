import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeUtf8 } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { afterEach, beforeEach, expect, test } from "vitest";
import { writeVpk } from "../index.js";
import { rawVpk } from "../test/raw-vpk.js";
import { openVpkFile, writeVpkFile } from "./index.js";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-vpk-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("finds numbered files in another case", async () => {
  writeFileSync(join(folder, "pak01_DIR.vpk"), rawVpk([{ name: "a", archive: 12, offset: 1, length: 2 }]));
  writeFileSync(join(folder, "PAK01_012.VPK"), "-hi");
  const vpk = await openVpkFile(join(folder, "pak01_DIR.vpk"));
  expect(decodeUtf8(await vpk.read("a.txt"))).toBe("hi");
});

test("writes the same bytes to disk, and a failed write leaves them as they were", async () => {
  const [path, files] = [join(folder, "pak01_dir.vpk"), { "a.txt": encodeUtf8("hi") }];
  await writeVpkFile(path, files);
  await expect(writeVpkFile(path, { ".bad": new Uint8Array() })).rejects.toMatchObject({ code: "invalid-path" });
  expect(new Uint8Array(readFileSync(path))).toEqual(await writeVpk(files));
  expect(readdirSync(folder)).toEqual(["pak01_dir.vpk"]);
});

test("rejects when the folder does not exist", async () => {
  await expect(writeVpkFile(join(folder, "absent/a.vpk"), {})).rejects.toMatchObject({ code: "ENOENT" });
});
