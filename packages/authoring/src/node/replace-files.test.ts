import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeUtf8 } from "@modmend/binary";
import { expect, onTestFinished, test } from "vitest";
import { replaceFiles } from "./replace-files.js";

test.each(["a", "b"])("when %s was saved in the meantime, no file is replaced", (saved) => {
  const folder = mkdtempSync(join(tmpdir(), "modmend replace "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const contents = () => readdirSync(folder).map((name) => `${name} ${readFileSync(join(folder, name))}`);
  for (const name of ["a", "b"]) writeFileSync(join(folder, name), name === saved ? "newer" : "old");
  const replacements = ["a", "b", "c"].map((name) => {
    return { file: join(folder, name), before: name === "c" ? undefined : encodeUtf8("old"), after: encodeUtf8("new") };
  });
  const before = contents();
  expect(() => replaceFiles(replacements)).toThrow("saved in the meantime");
  expect(contents()).toEqual(before);
  writeFileSync(join(folder, saved), "old");
  replaceFiles(replacements);
  expect(contents()).toEqual(["a new", "b new", "c new"]);
});
