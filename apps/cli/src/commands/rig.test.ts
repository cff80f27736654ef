import { readFileSync } from "node:fs";
import { NodeIO } from "@gltf-transform/core";
import { compileKv3, packMod } from "@modmend/fixtures";
import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { plantFault } from "@modmend/fixtures/faults";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { rig } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { workshop } from "../test/author.js";

const KNIGHT = humanoid();
const PATH = `${KNIGHT.name}_c`;

const raiseLegs = (bone) => (/leg_upper/.test(bone.name) ? { ...bone, rotation: [0.25, 0, 0, 0.9682] } : bone);

function gameWith(build, hero, lift = raiseLegs) {
  const { name, skeleton, graphs, bones } = hero;
  const graph = buildGraph({ skeleton, resources: ["clips/run.vnmclip"] });
  const packed = {
    "scripts/heroes.vdata_c": compileKv3(`{ hero_knight = { m_strModelName = resource_name:"${name}" } }`),
    [`${name}_c`]: buildModel(hero),
    [`${skeleton}_c`]: buildSkeleton(hero),
    ...Object.fromEntries(Object.values(graphs).map((path) => [`${path}_c`, graph])),
    "clips/run.vnmclip_c": buildClip({ skeleton, tracks: bones.map(lift) }),
  };
  return { build, packed };
}

test("a skin is posed by its hero's clips, also after the hero has moved", async () => {
  const { json, save, install } = await workshop(gameWith("9000", KNIGHT));
  const input = save("skin.vpk", await packMod({ [PATH]: buildModel(KNIGHT), "models/hat.vmdl_c": new Uint8Array(9) }));
  const { code, json: report } = await json("rig", input);
  expect([code, report.notes]).toMatchObject([0, [{ code: "models-passed-over" }]]);
  expect(report.models).toMatchObject([
    { reference: { foundBy: "path", hero: "hero_knight" }, poses: { source: "clips" } },
  ]);
  expect(await json("rig", input, "--model", "hat.vmdl")).toMatchObject({ code: 2, json: { verdict: "invalid" } });

  await json("check");
  await install.patch(gameWith("9001", humanoid({ path: "models/moved/knight" })));
  expect((await json("rig", input)).json.models).toMatchObject([
    {
      verdict: "pass",
      reference: { foundBy: "relocation", model: "models/moved/knight.vmdl_c" },
      poses: { source: "clips" },
    },
  ]);
});

test("built poses stand in for clips that move nothing", async () => {
  const { json, save } = await workshop(gameWith("9000", KNIGHT, (bone) => bone));
  const { models } = (await json("rig", save("skin.vmdl_c", buildModel(KNIGHT)), "--as", PATH)).json;
  expect(models).toMatchObject([{ verdict: "pass", reference: { foundBy: "path" }, poses: { source: "testPoses" } }]);
});

test("a defect exits 1, and what cannot be measured or found exits 2", async () => {
  const { run, json, save, at } = await workshop(gameWith("9000", KNIGHT));
  const mirrored = save("mirrored.vmdl_c", plantFault(buildModel(KNIGHT), "mirrored"));
  const { code, stdout } = await run("rig", mirrored, "--against", "knight");
  expect(code).toBe(1);
  expect(stdout).toMatch(/Defect:[\s\S]*rig\/mirror[\s\S]*filter before an in-game test/);
  const bare = save("bare.vmdl_c", buildModel({ ...KNIGHT, meshes: [] }));
  expect(await json("rig", bare, "--glb", at("a.glb"))).toMatchObject({
    code: 2,
    json: { verdict: "notMeasurable", glb: null },
  });
  expect((await json("rig", mirrored, "--against", "dragon")).json.error.code).toBe("not-found");
  expect((await json("rig", mirrored, "--glb", bare)).json.error.code).toBe("in-the-way");
});

test("it works where there is no game", async () => {
  const { save, at } = await workshop({ build: "9000", packed: {} });
  const machine = { platform: "linux", home: at("home"), env: {} };
  const report = await rig({ input: save("knight.vmdl_c", buildModel(KNIGHT)), machine, state: at("state") });
  expect(report).toMatchObject({ verdict: "pass", build: null, models: [{ reference: null }] });
  expect(report.models[0].skipped).not.toEqual([]);
});

test.skipIf(!hasCorpus())("Violet passes against Celeste, and glTF-Transform reads her --glb", async () => {
  const { json, at } = await workshop({ build: "6405", packed: {} });
  const model = (name) => corpusPath("deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet", name);
  const { code, json: report } = await json(
    "rig",
    model("violet.vmdl_c"),
    "--against",
    model("anim_ref.vmdl_c"),
    "--glb",
    at("v.glb"),
  );
  const [{ counts, referenceCounts }] = report.models;
  expect([code, counts.bones, referenceCounts.bones]).toEqual([0, 584, 385]);
  const root = (await new NodeIO().readBinary(readFileSync(at("v.glb")))).getRoot();
  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  expect(
    root
      .listSkins()[0]
      .listJoints()
      .map((joint) => joint.getName()),
  ).toContain("pelvis");
  expect(primitives.reduce((total, it) => total + it.getIndices().getCount() / 3, 0)).toBe(counts.triangles);
  expect(primitives.every((it) => it.getAttribute("WEIGHTS_0"))).toBe(true);
});
