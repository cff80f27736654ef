import { readFileSync } from "node:fs";
import { memoryFiles } from "@modmend/binary";
import { compileFiles, packMod } from "@modmend/fixtures";
import { tuningTable } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { diff } from "./index.js";

test("a mod exported with version 1 of the edit lists is still matched", async () => {
  const files = memoryFiles(compileFiles({ "scripts/tuning.vdata": tuningTable(3) }));
  const exported = await packMod({
    ...compileFiles({ "scripts/tuning.vdata": tuningTable(2, "blue") }),
    "modmend/edits.json": readFileSync(new URL("samples/edits-1.json", import.meta.url)),
  });
  const { resources } = await diff(exported, { game: { files } });
  expect(resources).toMatchObject([{ state: "matched", reverts: 120, edits: [{ path: "row.colour" }] }]);
});
