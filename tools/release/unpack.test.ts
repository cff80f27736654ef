import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { unpack } from "./unpack.js";

const FILES = { "modmend.js": "entry", "chunks/a.js": "chunk", "7zip/7zz.wasm": "ours" };

function setUp() {
  const root = mkdtempSync(join(tmpdir(), "modmend-unpack-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const sizes = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, text.length]));
  const program = { id: "1", sizes, read: vi.fn((path) => Buffer.from(FILES[path])) };
  const contents = (folder) =>
    Object.fromEntries(Object.keys(FILES).map((path) => [path, readFileSync(join(folder, path), "utf8")]));
  return { root, program, contents };
}

test("writes each file once", () => {
  const { root, program, contents } = setUp();
  expect(contents(unpack(program, root))).toEqual(FILES);
  unpack(program, root);
  expect(program.read).toHaveBeenCalledTimes(3);
});

test("restores deleted and truncated files, and keeps a replaced 7-Zip", () => {
  const { root, program, contents } = setUp();
  const folder = unpack(program, root);
  rmSync(join(folder, "chunks"), { recursive: true });
  writeFileSync(join(folder, "modmend.js"), "");
  writeFileSync(join(folder, "7zip/7zz.wasm"), "the user's own");
  expect(contents(unpack(program, root))).toEqual({ ...FILES, "7zip/7zz.wasm": "the user's own" });
});

test("a new version removes old ones, and nothing else", () => {
  const { root, program } = setUp();
  for (const name of ["program-old", "program-recent", "other"]) mkdirSync(join(root, name));
  for (const name of ["program-old", "other"]) utimesSync(join(root, name), 0, 0);
  unpack(program, root);
  expect(readdirSync(root).sort()).toEqual(["other", "program-1", "program-recent"]);
});
