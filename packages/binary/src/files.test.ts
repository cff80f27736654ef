import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hasKind } from "./file-set.js";
import { encodeUtf8, layeredFiles, memoryFiles, normalizePath, toByteSource } from "./index.js";
import { fileSource } from "./node/index.js";

const bytes = Uint8Array.of(0, 1, 2, 3, 4);

function onDisk() {
  const folder = mkdtempSync(join(tmpdir(), "modmend-binary-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.bin"), bytes);
  return join(folder, "a.bin");
}

test.each([
  ["bytes", () => toByteSource(bytes, "a.bin")],
  ["a File", () => toByteSource(new File([bytes], "a.bin"))],
  ["a file on disk", () => fileSource(onDisk(), "a.bin")],
])("a source over %s reads by range, and never short", async (_, open) => {
  const source = open();
  expect(toByteSource(source)).toBe(source);
  expect([source.size, await source.read(1, 2), await source.read(5, 0)]).toEqual([
    5,
    Uint8Array.of(1, 2),
    Uint8Array.of(),
  ]);
  await expect(source.read(4, 2)).rejects.toMatchObject({ code: "truncated", file: "a.bin" });
  await expect(source.read(-1, 1)).rejects.toMatchObject({ code: "truncated" });
});

test("a file that shrinks after it was opened is reported", async () => {
  const path = onDisk();
  const source = fileSource(path);
  writeFileSync(path, "a");
  await expect(source.read(0, 5)).rejects.toThrow(/has shrunk/);
});

test("the first layer that has a path supplies it", async () => {
  const mod = memoryFiles({ "Scripts\\A.txt": encodeUtf8("123456789") });
  const files = layeredFiles([mod, memoryFiles({ "scripts/a.txt": bytes, "b.bin": bytes })]);
  expect([files.paths(), files.paths("bin")]).toEqual([["scripts/a.txt", "b.bin"], ["b.bin"]]);
  expect([files.size("scripts/a.txt"), await files.stamp("scripts/a.txt"), await files.read("b.bin")]).toEqual([
    9,
    "cbf43926:9",
    bytes,
  ]);
  expect([files.has("c"), files.size("c"), await files.stamp("c")]).toEqual([false, undefined, undefined]);
  await expect(files.read("c")).rejects.toMatchObject({ code: "no-such-file", file: "c" });
});

test("a kind is found in any layer, without a listing where the layer can tell", () => {
  const quick = { paths: () => expect.unreachable(), hasKind: (extension) => extension === "bin" };
  const files = layeredFiles([quick, memoryFiles({ "a.txt": bytes })]);
  expect(["bin", "txt", "xt"].map((kind) => hasKind(files, kind))).toEqual([true, true, false]);
});

test("paths fold only ASCII letters", () => {
  expect(["\\Models//É\\\\A.vmdl_c", "a/b c"].map(normalizePath)).toEqual(["models/É/a.vmdl_c", "a/b c"]);
});
