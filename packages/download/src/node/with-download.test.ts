import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packMod } from "@modmend/fixtures";
import { rarOf, zipOf } from "@modmend/fixtures/downloads";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withDownload } from "./with-download.js";

let folder;
let temporaryFolder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend download "));
  temporaryFolder = join(folder, "temporary");
  mkdirSync(temporaryFolder);
});
afterEach(() => rmSync(folder, { recursive: true }));

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test("a large member is staged on disk under our own name, and removed even when the caller fails", async () => {
  const size = 17 * 2 ** 20;
  const zip = saved("big.zip", zipOf({ "sounds/big.vsnd_c": new Uint8Array(size) }));
  const use = async ({ variants }) => {
    expect(readdirSync(temporaryFolder, { recursive: true }).sort()[1]).toMatch(/^tmp-modmend-[\w-]+[\\/]0$/);
    expect((await variants[0].files.read("sounds/big.vsnd_c")).length).toBe(size);
    throw new Error("the caller's own");
  };
  await expect(withDownload(zip, { temporaryFolder }, use)).rejects.toThrow("the caller's own");
  expect(readdirSync(temporaryFolder)).toEqual([]);
});

test("nothing is asked of the extractor once its listing is refused", async () => {
  const members = [{ path: "../a.vpk", size: 1, kind: "file", encrypted: false }];
  const extractor = { list: async () => ({ members }), extract: vi.fn() };
  const opening = withDownload(saved("a.rar", rarOf({})), { extractor }, () => {});
  await expect(opening).rejects.toMatchObject({ code: "unsafe-path" });
  expect(extractor.extract).not.toHaveBeenCalled();
});

test("a lone numbered file names the directory file to use", async () => {
  const opening = withDownload(saved("pak07_000.vpk", "data"), {}, () => {});
  await expect(opening).rejects.toMatchObject({
    code: "numbered-file",
    message: expect.stringContaining("pak07_dir.vpk"),
  });
});

test("a folder's VPKs are its variants, and a link in it is never followed", async () => {
  saved("red.vpk", await packMod({ "sounds/a.vsnd_c": new Uint8Array(1) }));
  expect(await withDownload(folder, {}, ({ variants }) => variants.map(({ label }) => label))).toEqual(["red"]);
  symlinkSync(temporaryFolder, join(folder, "elsewhere"), "junction");
  await expect(withDownload(folder, {}, () => {})).rejects.toMatchObject({ code: "link" });
});
