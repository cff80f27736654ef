import { readdirSync } from "node:fs";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { corpusVpk } from "@modmend/fixtures/node";
import { readResource } from "@modmend/resource";
import { describe, expect, test } from "vitest";
import { modelRules } from "../index.js";
import { celeste, fathom, violet } from "../test/real-models.js";
import { HEROES, heroTable, open, run, warnings } from "../test/scene.js";
import { listModelReferences } from "./references.js";
import { findStructureFaults } from "./structure.js";

describe.skipIf(!hasCorpus())("real models", () => {
  test("have no structural fault, in any game", () => {
    const others = readdirSync(corpusPath("source2/resources"))
      .filter((name) => name.endsWith(".vmdl_c"))
      .map((name) => readCorpus("source2/resources", name))
      .filter((bytes) => !readResource(bytes).has("NTRO"));
    expect(others.length).toBeGreaterThan(10);
    expect([celeste(), violet(), fathom(), ...others.map(open)].flatMap(findStructureFaults)).toEqual([]);
  });

  test("name in their own fields just what their compiler listed", () => {
    for (const model of [celeste(), violet(), fathom()]) {
      expect(listModelReferences(model)).toEqual(
        model.resource
          .references()
          .map(({ name }) => `${name}_c`)
          .sort(),
      );
    }
  });

  test("that are props get no repair and no warning", async () => {
    const archive = await corpusVpk("deadlock/mods/qol-lite-1.4/QOL Lite v1.4.vpk");
    const props = Object.fromEntries(
      await Promise.all(archive.paths("vmdl_c").map(async (path) => [path, await archive.read(path)])),
    );
    const result = await run(modelRules, archive, { ...props, [HEROES]: heroTable({ hero_walker: "walker.vmdl" }) });
    expect([Object.keys(props).length, result.repairs, warnings(result)]).toEqual([2, [], []]);
  });
});
