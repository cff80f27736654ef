import { buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel, buildModelResource } from "@modmend/fixtures/model";
import { buildHierarchy, IDENTITY, relativeTo, toMatrix } from "@modmend/pose";
import { readResource, writeResource } from "@modmend/resource";
import { hashName, readModel, withMeshBones } from "@modmend/resource/model";
import { readSkeleton } from "@modmend/resource/skeleton";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { proveSameSkinning } from "../bindings/skinning-proof.js";
import {
  addBones,
  codes,
  current,
  gameOf,
  legacy,
  open,
  PATH,
  rulesOf,
  run,
  shifted,
  turned,
  withBone,
  withText,
} from "../test/scene.js";
import { largestSkinningError } from "../test/skinning.js";
import { modelBindings } from "./bindings.js";
import { rigRebase } from "./rig-rebase.js";

const rebase = (...inputs) => run([modelBindings, rigRebase], ...inputs);
const seated = () => withBone(withBone(legacy(), "leg_upper_L", turned(1.5)), "leg_upper_R", turned(1.5));
const sampledBones = (spec) => readSkeleton(readResource(buildSkeleton(spec))).bones;
const worlds = ({ rig }) => buildHierarchy(rig).hierarchy.joints.map(({ world }) => toMatrix(world));
const edited = (spec, edit) => ({ [PATH]: writeResource(edit(buildModelResource(spec))) });

test("binds a seated rig without standing it up, and withdraws what binding restoration reported", async () => {
  const { model, repairs, findings, refusals } = await rebase(seated());
  expect([rulesOf(repairs), findings, refusals]).toEqual([["model/rig-rebase"], [], []]);
  expect(model.bindings).toEqual(open(buildModel(current())).bindings);
  expect(model.rig).toEqual(open(buildModel(seated())).rig);
});

test("leaves a rig that binding restoration can prove to that rule", async () => {
  expect(rulesOf((await rebase(legacy())).repairs)).toEqual(["model/bindings"]);
  expect(await run(rigRebase, legacy())).toMatchObject({ repairs: [], refusals: [] });
});

test("adds required bones and their ancestors under the authored parent, and no cloth", async () => {
  const hip = { name: "hip", parent: "pelvis", position: [1, 2, 3], sphere: 0 };
  const tip = { name: "tip", parent: "hip", position: [0, 1, 0] };
  const below = ({ position: [x, y, z] }) => ({ parent: "tip", position: [x - 1, y - 3, z - 3] });
  const game = withBone(addBones(current(), hip, tip, { name: "$cloth_m0p0" }), "leg_upper_L", below);
  const sampled = game.bones.filter(({ name }) => name !== "$cloth_m0p0" && name !== "hip");
  const { model, repairs } = await rebase(
    seated(),
    gameOf(game, { sampled: withBone({ bones: sampled }, "tip", { parent: "pelvis", position: [1, 3, 3] }).bones }),
  );
  const original = open(buildModel(seated()));
  const count = original.rig.length;
  expect(model.rig.slice(count)).toMatchObject([
    { name: "hip", parent: 1, local: { position: [1, 2, 3] } },
    { name: "tip", parent: count },
  ]);
  expect(model.rig.find(({ name }) => name === "leg_upper_L").parent).toBe(count + 1);
  expect(worlds(model).slice(0, count).flat()).toEqual(
    worlds(original)
      .flat()
      .map((value) => expect.closeTo(value, 9)),
  );
  expect(model.remapping).toEqual(original.remapping);
  expect(repairs[0].proof).toMatchObject({ bonesAdded: 2, bonesReparented: 1, poses: 3 });
});

test("any rig with shuffled parents and poses is bound with every vertex moving as before", async () => {
  const change = fc.record({ parent: fc.nat(), angle: fc.double({ min: -3, max: 3, noNaN: true }) });
  const game = gameOf();
  const property = fc.asyncProperty(fc.array(change, { minLength: 24, maxLength: 24 }), async (changes) => {
    const posed = legacy().bones.map((bone, at) => ({ ...bone, ...turned(changes[at].angle)(bone) }));
    const { joints } = buildHierarchy(open(buildModel({ ...legacy(), bones: posed })).rig).hierarchy;
    const bones = posed.map((bone, at) => {
      const parent = (changes[at].parent % (at + 1)) - 1;
      return { ...bone, parent, ...relativeTo(joints[parent]?.world ?? IDENTITY, joints[at].world) };
    });
    const bytes = buildModel(
      addBones({ ...legacy(), bones }, { name: "antenna", parent: "head", position: [0, 9, 0] }),
    );
    const { model } = await rebase({ [PATH]: bytes }, game);
    expect(largestSkinningError(open(bytes), model, sampledBones(current()))).toBeLessThan(1e-6);
  });
  await fc.assert(property, { seed: 5, numRuns: 12 });
});

describe("refuses", () => {
  const offBy = (error) =>
    edited(seated(), (resource) => {
      const [mesh] = readModel(resource).meshes;
      const skew = (bone) => ({ ...bone, inverseBind: bone.inverseBind.with(3, bone.inverseBind[3] + error) });
      return withMeshBones(
        resource,
        mesh,
        mesh.bones.map((bone) => (bone.name === "head" ? skew(bone) : bone)),
      );
    });
  const inData = (path, value) =>
    edited(seated(), (resource) => resource.withBlock("DATA", resource.kv3("DATA").setIn(path, value)));
  const constraint = `[ { _class = "COrientConstraint" m_slaves = [ { m_nBoneHash = ${hashName("head")} } ] } ]`;
  const sharing = (count) => ({
    bones: buildHierarchy(open(buildModel(legacy())).rig).hierarchy.joints.map(({ name, index, world }) => ({
      name: index <= count ? name : `own_${index}`,
      sphere: legacy().bones[index].sphere,
      ...world,
    })),
  });
  const stranger = { name: "crab.vmdl", bones: [{ name: "shell" }, { name: "claw", parent: "shell" }] };

  test.each([
    ["external-parts", () => ({ ...seated(), external: { m_refMeshes: ["arm.vmesh"] } }), "arm.vmesh"],
    ["external-parts", () => ({ ...seated(), external: { m_refPhysicsData: ["rag.vphys"] } }), "rag.vphys"],
    ["bone-drivers", () => inData(["m_boneFlexDrivers"], [{ m_sBoneName: "head" }]), "morphs"],
    ["bone-drivers", () => inData(["m_ExtParts"], [{ m_nParent: 1 }]), "child models"],
    ["rig-schema", () => inData(["m_modelSkeleton", "m_boneTint"], []), "seven"],
    ["mesh-constraints", () => ({ ...seated(), meshes: [{ name: "hull", constrained: ["head"] }] }), "hull"],
    ["no-embedded-mesh", () => ({ ...seated(), meshes: [] }), "no embedded mesh"],
    ["mesh-bone-unmapped", () => inData(["m_remappingTable", 1], 2), "pelvis"],
    ["inverse-bind-disagrees", () => offBy(0.011), "head"],
    ["rig-unrelated", () => stranger, "only 0"],
    ["rig-unrelated", () => ({ bones: [] }), "only 0"],
    ["rig-unrelated", () => sharing(5), "it needs 6"],
    [
      "constrained-bone-reparented",
      () => withText(withBone(seated(), "head", { parent: "spine_3" }), { BoneConstraintList: constraint }),
      "head",
    ],
  ])("with %s", async (code, mod, named) => {
    const { repairs, refusals, findings } = await rebase(mod());
    expect([repairs, codes(findings)]).toEqual([[], ["bindings-missing"]]);
    expect(refusals).toMatchObject([
      { severity: "info" },
      { code, severity: "warning", message: expect.stringContaining(named) },
    ]);
  });

  test("no rig that shares a quarter of the deforming bones", async () => {
    expect((await rebase(sharing(6))).repairs).toHaveLength(1);
  });

  test("neither an inverse bind within 0.01, nor a constraint on a bone that keeps its parent", async () => {
    expect((await rebase(offBy(0.009))).repairs).toHaveLength(1);
    expect((await rebase(withText(seated(), { BoneConstraintList: constraint }))).repairs).toHaveLength(1);
  });

  // The socket is not sampled, so it follows its parent, and the game gives it another.
  const socket = { name: "socket", parent: "head", position: [0, 3, 0], sphere: 0 };
  const lamp = { name: "lamp", parent: "socket", sphere: 0 };
  const moved = addBones(seated(), { ...socket, parent: "hand_L" }, lamp);
  const unskinned = { ...moved, meshes: [{ bones: ["pelvis"] }] };

  test.each([
    ["skinning-changed", moved],
    ["attachment-moved", { ...unskinned, attachments: [{ name: "beam", bone: "socket" }] }],
    ["hitbox-moved", { ...unskinned, hitboxes: [{ bone: "socket" }] }],
  ])("with %s when a bone would follow another parent in motion", async (code, mod) => {
    const game = gameOf(addBones(current(), socket, lamp), {
      sampled: [...current().bones, { ...lamp, parent: "head" }],
    });
    expect((await rebase(mod, game)).refusals.at(-1)).toMatchObject({ code, place: "socket", expected: "0.003" });
    expect((await rebase(unskinned, game)).repairs).toHaveLength(1);
  });
});

describe("the skinning proof", () => {
  const prove = (original, rebased) =>
    proveSameSkinning(open(buildModel(original)), open(buildModel(rebased)), sampledBones(current()));

  test("refuses the game's standing frames for a seated rig, although both agree at rest", () => {
    const [refusal] = prove(seated(), legacy()).refusals;
    expect(refusal.code).toBe("skinning-changed");
    expect(refusal.values.found).toBeGreaterThan(10);
  });

  test.each([
    [0.0009, undefined],
    [0.0011, "bind-frame-moved"],
    [0.0029, "bind-frame-moved"],
    [0.0055, "skinning-changed"],
  ])("of a bind frame moved by %s gives %s", (distance, code) => {
    expect(prove(legacy(), withBone(legacy(), "head", shifted(distance))).refusals?.[0].code).toBe(code);
  });

  test.each([
    [0.0029, undefined],
    [0.0031, "hitbox-moved"],
  ])("of a hitbox that grew by %s gives %s", (growth, code) => {
    const boxed = (radius) => ({ ...legacy(), hitboxes: [{ bone: "head", radius }] });
    expect(prove(boxed(2), boxed(2 + growth)).refusals?.[0].code).toBe(code);
  });

  test("refuses a model that has lost an attachment", () => {
    expect(prove(legacy(), { ...legacy(), attachments: legacy().attachments.slice(0, -1) }).refusals[0].code).toBe(
      "attachment-moved",
    );
  });
});
