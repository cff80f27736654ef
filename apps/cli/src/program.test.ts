import { join } from "node:path";
import { expect, test } from "vitest";
import { modmend } from "./test/run.js";
import { scratchFolder } from "./test/sample.js";

test.each([
  [["--version"], 0, { version: expect.stringMatching(/^\d+\./) }],
  [["validate", "--help"], 0, { help: expect.stringMatching(/^Usage: .*Exit codes/s) }],
  [["mods"], 2, { error: { code: "usage", message: "Name a command. --help lists them." } }],
  [["check", "--bogus"], 2, { error: { code: "usage", message: "unknown option '--bogus'" } }],
])("%j gives one JSON document", async (args, code, document) => {
  expect(await modmend([...args, "--json"])).toMatchObject({ code, json: { schemaVersion: 1, ...document } });
});

test("a stray word before -- does not keep the game from starting", async () => {
  const folder = scratchFolder();
  const place = ["--game", join(folder, "none"), "--state", folder];
  const game = [process.execPath, "-e", "process.exit(7)"];
  expect(await modmend([...place, "launch", "-novid", "+fps_max", "--", ...game])).toMatchObject({
    code: 7,
    stderr: expect.stringContaining("Left out -novid +fps_max."),
  });
});
