import { join } from "node:path";
import { compileKv3 } from "@modmend/fixtures";
import { buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { readResource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import { expect, test } from "vitest";
import { folderContent, overlayFile, setUpGame } from "../test/player.js";
import { check, fix } from "./index.js";

const BEFORE = humanoid({ path: "models/staging/walker", bound: false, frame: "old" });
const AFTER = humanoid({ path: "models/robots/walker" });

function gameWith(build, hero) {
  const { name, skeleton, graphs = {} } = hero;
  const packed = {
    "scripts/heroes.vdata_c": compileKv3(`{ hero_walker = { m_strModelName = resource_name:"${name}" } }`),
    [`${name}_c`]: buildModel(hero),
    ...(skeleton && { [`${skeleton}_c`]: buildSkeleton(hero) }),
    ...Object.fromEntries(Object.values(graphs).map((graph) => [`${graph}_c`, buildGraph({ skeleton })])),
  };
  return { build, packed };
}

test("a skin follows its hero to a new path that only this install has seen, and is repaired there", async () => {
  const skin = buildModel({ ...BEFORE, meshes: [{}] });
  const { install, options } = await setUpGame(gameWith("9000", BEFORE), { mods: [{ [`${BEFORE.name}_c`]: skin }] });
  expect((await check(options)).mods).toMatchObject([{ status: "works" }]);

  await install.patch(gameWith("9001", AFTER));
  const addons = join(install.citadel, "addons");
  const before = folderContent(addons);
  const [{ status, symptoms }] = (await check(options)).mods;
  expect([status, symptoms.fixes.toSorted(), symptoms.leaves]).toEqual([
    "fixable",
    ["animations", "cameraAim", "model"],
    [],
  ]);

  expect((await fix({ ...options, all: true })).outcome).toBe("applied");
  const model = readModel(readResource(await overlayFile(install, `${AFTER.name}_c`)));
  expect(model.bindings.skeletons).toEqual([AFTER.skeleton]);
  expect(model.meshes[0].attachments[0].influences[0].offset).toEqual([0, 0, 80].map((it) => expect.closeTo(it)));
  expect(model.resource.block("MVTX")).toEqual(readResource(skin).block("MVTX"));
  expect((await check(options)).mods).toMatchObject([{ status: "fixed" }]);
  expect(folderContent(addons)).toEqual(before);
});
