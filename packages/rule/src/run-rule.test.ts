import { packMod } from "@modmend/fixtures";
import { zipOf } from "@modmend/fixtures/downloads";
import { expect, test } from "vitest";
import { defineRule, report, runRule } from "./index.js";
import { testRule } from "./testing/index.js";

const files = { "scripts/a.vdata_c": new Uint8Array(1) };
const rule = defineRule({
  id: "test/stock",
  revision: 1,
  phase: "reports",
  summary: "Says whether the game has the file.",
  symptom: "gameData",
  repairs: false,
  extensions: ["vdata_c"],
  codes: { present: { message: "Yes.", remedy: "None." }, absent: { message: "No.", remedy: "None." } },
  gather: async ({ game, path }) => game.has(path).state,
  judge: (state) => ({ findings: [report(state)] }),
});

test("the bytes of a VPK are opened, as the mod and as the game", async () => {
  const [vpk, other] = [await packMod(files), await packMod({ "b.txt": "b" })];
  expect((await runRule(rule, { mod: vpk, game: vpk })).findings).toMatchObject([
    { resource: "scripts/a.vdata_c", code: "present" },
  ]);
  expect((await runRule(rule, { mod: vpk, game: other })).findings).toMatchObject([{ code: "absent" }]);
});

test.each([
  new Blob([]),
  new ArrayBuffer(4),
  new Map(),
  "pak01_dir.vpk",
  { a: "text" },
  zipOf(files),
  Promise.resolve(files),
])("a game given as %o is refused", (game) =>
  expect(runRule(rule, { mod: files, game })).rejects.toThrow("game must be"),
);

test.each([".vdata_c", "*.vdata_c", "VDATA_C", ""])("a rule for %j would never run, and is refused", (extension) =>
  expect(testRule({ ...rule, extensions: [extension] }, { mod: files })).rejects.toThrow('such as "vdata_c"'),
);
