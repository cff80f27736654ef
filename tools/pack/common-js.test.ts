import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compileChunks } from "./common-js.mjs";

test("the commands that are run for their bytecode do not see the user's home", () => {
  const folder = mkdtempSync(join(tmpdir(), "modmend-built-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "chunks"));
  copyFileSync(new URL("load-chunks.cjs", import.meta.url), join(folder, "chunks", "load.js"));
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }');
  writeFileSync(
    join(folder, "modmend.js"),
    'require("fs").writeFileSync(__dirname + "/home", require("os").homedir());',
  );
  compileChunks(folder);
  expect(readFileSync(join(folder, "home"), "utf8")).not.toBe(homedir());
});
