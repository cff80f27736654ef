import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** A folder with one chunk and its bytecode, and a way to load that as a new process would. */
function compiled() {
  const folder = mkdtempSync(join(tmpdir(), "modmend-chunks-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const chunk = join(folder, "chunk-ABCD1234.js");
  writeFileSync(chunk, "exports.answer = 42;");
  copyFileSync(new URL("load-chunks.cjs", import.meta.url), join(folder, "load.cjs"));
  const { loaded, requireIn, SEAL_SIZE, sealOf } = createRequire(import.meta.url)(join(folder, "load.cjs"));
  const load = () => {
    loaded.clear();
    const { answer } = requireIn(folder)("./chunk-ABCD1234.js");
    return { answer, hadBytecode: loaded.get(chunk).script.cachedDataRejected === false };
  };
  load();
  const { source, script } = loaded.get(chunk);
  const bytecode = script.createCachedData();
  const seal = Buffer.alloc(SEAL_SIZE);
  seal.writeUInt32LE(sealOf(source, bytecode));
  writeFileSync(`${chunk}.v8`, Buffer.concat([seal, bytecode]));
  return { folder, chunk, load };
}

test("bytecode is used, and does not name the folder where it was made", () => {
  const { folder, chunk, load } = compiled();
  expect(load()).toEqual({ answer: 42, hadBytecode: true });
  expect(readFileSync(`${chunk}.v8`).includes(basename(folder))).toBe(false);
});

test.each([
  ["is cut", (chunk) => writeFileSync(`${chunk}.v8`, readFileSync(`${chunk}.v8`).subarray(0, -8)), 42],
  ["is empty", (chunk) => writeFileSync(`${chunk}.v8`, ""), 42],
  ["is missing", (chunk) => rmSync(`${chunk}.v8`), 42],
  ["is for another source of the same length", (chunk) => writeFileSync(chunk, "exports.answer = 43;"), 43],
])("the source is run when its bytecode %s", (_, spoil, answer) => {
  const { chunk, load } = compiled();
  spoil(chunk);
  expect(load()).toEqual({ answer, hadBytecode: false });
});
