import { readFileSync } from "node:fs";
import { memoryFiles } from "@modmend/binary";
import { compileFiles, packMod } from "@modmend/fixtures";
import { tuningTable } from "@modmend/fixtures/tables";
import { createKv3, parseKv3Text } from "@modmend/kv3";
import { createResource, writeResource } from "@modmend/resource";
import { expect, test } from "vitest";
import { diff } from "./index.js";

test("a mod exported with version 1 of the edit lists is still matched", async () => {
  const files = memoryFiles(compileFiles({ "scripts/tuning.vdata": tuningTable(3) }));
  // The edit list holds the hash of this very file.
  const blocks = [
    { kind: "RED2", content: createKv3({ m_InputDependencies: [], m_SpecialDependencies: [] }) },
    { kind: "DATA", content: parseKv3Text(tuningTable(2, "blue")) },
  ];
  const exported = await packMod({
    "scripts/tuning.vdata_c": writeResource(createResource({ version: 0, blocks })),
    "modmend/edits.json": readFileSync(new URL("samples/edits-1.json", import.meta.url)),
  });
  const { resources } = await diff(exported, { game: { files } });
  expect(resources).toMatchObject([{ state: "matched", reverts: 120, edits: [{ path: "row.colour" }] }]);
});
