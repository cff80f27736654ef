import { buildModelResource } from "@modmend/fixtures/model";
import { readModel } from "@modmend/resource/model";
import { expect, test } from "vitest";
import { summariseModel } from "./model-summary.js";

test("a remapping entry uses a bone, unless it is a morph's", () => {
  const plain = buildModelResource({
    bones: [{ name: "shell" }, { name: "control", parent: "shell" }],
    skeleton: "models/crab.vnmskel",
    meshes: [{ bones: ["shell"] }],
    remapping: { table: [0, 1], starts: [0] },
  });
  const morphed = plain.withBlock("MDAT", plain.kv3("MDAT").setIn(["m_morphSet"], "crab.vmorf"));
  const uses = (resource) => summariseModel(readModel(resource)).rig.map(({ usedBy }) => usedBy);
  expect(uses(plain)).toEqual(["a mesh", "a mesh"]);
  expect(uses(morphed)).toEqual(["a mesh", ""]);
});
