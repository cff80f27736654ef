import { buildClip } from "@modmend/fixtures/animation";
import { hashName } from "@modmend/resource/model";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { modelBacked, skeletonRules } from "../index.js";
import { expectRefusal } from "../test/expectations.js";
import {
  CLIP,
  changed,
  GRAPH,
  MODEL,
  model,
  OLD_ROBOT,
  posesByName,
  ROBOT,
  robotGame,
  SKELETON,
  skeleton,
  turn,
  weightsByMask,
} from "../test/robot.js";

/** Each side's model has its skeleton's bones, unless it is given a rig of its own. */
const scene = ({
  mod = OLD_ROBOT,
  game = ROBOT,
  modRig = mod,
  gameRig = game,
  modModel,
  gameModel,
  modFiles,
  gameFiles,
  ...input
}) => ({
  mod: { [SKELETON]: skeleton(mod), [MODEL]: model(modRig, modModel), ...modFiles },
  game: robotGame(ROBOT, { [SKELETON]: skeleton(game), [MODEL]: model(gameRig, gameModel), ...gameFiles }),
  ...input,
});
const refuses = async (code, parts, message) => expectRefusal(await testRule(modelBacked, scene(parts)), code, message);

async function expectRebase(parts) {
  const input = scene(parts);
  const { repairs, refusals, files } = await testRule(skeletonRules, input);
  expect({ repairs, refusals }).toMatchObject({
    repairs: [{ rule: "skeleton/model-backed", outputs: [SKELETON] }],
    refusals: [],
  });
  const authored = posesByName(input.mod[SKELETON]);
  const expected = Object.entries(posesByName(input.game[SKELETON])).map(([name, poses]) => [
    name,
    authored[name] ?? poses,
  ]);
  expect(Object.entries(posesByName(files.get(SKELETON)))).toEqual(expected);
  return files.get(SKELETON);
}

const CABLE = [
  { name: "cable", parent: "boom", position: [0, 0, -4] },
  { name: "plug", parent: "cable", position: [0, 0, -2] },
];
const SENSOR = { name: "sensor", parent: "boom", position: [0, 1, 0], sphere: 0 };
const LONG_CLAW = changed(OLD_ROBOT, "claw", { position: [26, 0, 0], rotation: turn(0.4) });

describe("retired branches", () => {
  const mod = [...OLD_ROBOT, ...CABLE];
  const gameRig = [...ROBOT, ...CABLE];
  const plugAt = (x) => changed(gameRig, "plug", { position: [x, 0, -2] });

  test.each([
    ["unchanged in both models", { mod, gameRig: plugAt(0.0009) }],
    ["absent from both models", { mod, modRig: OLD_ROBOT }],
  ])("go when they are %s", (_, parts) => expectRebase(parts));

  test.each([
    ["retired-bone-changed", { mod }, /cable.*only the mod's has it/],
    ["retired-bone-changed", { mod, modRig: OLD_ROBOT, gameRig }, /cable.*only the game's has it/],
    ["retired-bone-changed", { mod, gameRig: plugAt(0.0011) }, /plug.*0\.0011 units; the limit is 0\.001/],
    [
      "retired-bone-changed",
      { mod, gameRig: changed(gameRig, "plug", { parent: "boom" }) },
      /plug.*parent is cable, where the game has boom/,
    ],
    [
      "retired-bone-has-survivor",
      { mod, game: [...ROBOT, { name: "plug", parent: "boom" }] },
      /cable, but still samples its child plug/,
    ],
  ])("refuse with %s (%#)", refuses);
});

describe("added controls", () => {
  const game = [...ROBOT, SENSOR];
  const constraint = `[ { _class = "CAimConstraint" m_slaves = [ ] m_targets = [ { m_nBoneHash = ${hashName("sensor")} m_sName = "" } ] } ]`;
  const raised = (by) => changed(OLD_ROBOT, "mast", { position: [0, 0, 40 + by] });

  test("come from the game when nothing uses them", () => expectRebase({ game, modRig: raised(0.0009) }));

  test.each([
    ["added-bone-not-control", { game, modRig: game }, /sensor.*already has a bone/],
    ["added-bone-not-control", { game, gameRig: ROBOT }, /sensor.*game's model does not have it/],
    [
      "added-bone-not-control",
      { game: [...game, { ...SENSOR, name: "lens", parent: "sensor" }] },
      /sensor.*the child lens/,
    ],
    [
      "added-bone-not-control",
      { game, gameRig: [...game, { name: "lens", parent: "sensor" }] },
      /sensor.*the child lens/,
    ],
    [
      "added-bone-not-control",
      { game: changed(game, "sensor", { sphere: 0.5 }) },
      /sensor.*radius 0\.5, and must have 0/,
    ],
    [
      "added-bone-not-control",
      { game, gameModel: { meshes: [{ bones: ["base"] }, { bones: ["base", "sensor"] }] } },
      /sensor.*a mesh uses it/,
    ],
    [
      "added-bone-not-control",
      { game, gameModel: { attachments: [{ name: "eye", bone: "sensor" }] } },
      /attachment eye uses it/,
    ],
    ["added-bone-not-control", { game, gameModel: { hitboxes: [{ bone: "sensor" }] } }, /a hitbox uses it/],
    [
      "added-bone-not-control",
      { game, gameModel: { keyValues: { BoneConstraintList: constraint } } },
      /a constraint uses it/,
    ],
    [
      "added-bone-not-control",
      { game, gameRig: changed(game, "sensor", { parent: "mast" }) },
      /under mast, and its skeleton under boom/,
    ],
    ["added-bone-not-control", { game: changed(game, "sensor", { parent: undefined }) }, /sensor.*its parent, none/],
    ["control-unproved", { game, gameModel: { meshes: [] } }, /sensor.*no meshes/],
    [
      "control-unproved",
      { game, gameModel: { external: { m_refMeshes: ["models/arm.vmesh"] } } },
      /external mesh models\/arm\.vmesh/,
    ],
    [
      "control-unproved",
      { game, gameModel: { meshes: [{ bones: ["base"], constrained: ["claw"] }] } },
      /1 constraint, and none is allowed/,
    ],
    [
      "control-parent-moved",
      { game, modRig: raised(0.002) },
      /sensor under boom, whose model-space bind pose.*the limit is 0\.001/,
    ],
    [
      "control-parent-moved",
      { game, mod: raised(0.002), modRig: OLD_ROBOT },
      /sensor under boom, whose sampled model-space pose/,
    ],
  ])("refuse with %s (%#)", refuses);
});

describe("larger pose differences", () => {
  const storedClawOff = (by) => {
    const { world } = posesByName(skeleton(LONG_CLAW)).claw;
    return changed(LONG_CLAW, "claw", { world: { ...world, position: world.position.with(1, by) } });
  };

  test("stay when each skeleton has its own model's", () =>
    expectRebase({ mod: storedClawOff(0.0029), modRig: LONG_CLAW }));

  test("stay on a child of the root, which a model holds in its Y-up frame", () => {
    const yUp = (bones) =>
      bones.map((bone) => {
        if (!bone.parent) return { ...bone, rotation: [0.5, 0.5, 0.5, 0.5] };
        const [x, y, z] = bone.position;
        return bone.parent === "base" ? { ...bone, position: [y, z, x], rotation: [-0.5, -0.5, -0.5, 0.5] } : bone;
      });
    const mod = changed(OLD_ROBOT, "mast", { position: [0, 0, 55] });
    return expectRebase({ mod, modRig: yUp(mod), gameRig: yUp(ROBOT) });
  });

  test.each([
    [
      "pose-not-bind",
      { mod: LONG_CLAW, modRig: OLD_ROBOT },
      /claw.*in the mod's skeleton.*6 units; the limit is 0\.001/,
    ],
    ["pose-not-bind", { mod: LONG_CLAW, gameRig: LONG_CLAW }, /claw.*in the game's skeleton/],
    ["pose-not-bind", { mod: LONG_CLAW, modRig: OLD_ROBOT.slice(0, 4) }, /claw.*no such bone/],
    [
      "pose-not-bind",
      { mod: LONG_CLAW, modRig: changed(LONG_CLAW, "claw", { parent: "mast" }) },
      /claw.*under mast, not boom/,
    ],
    [
      "world-pose-inconsistent",
      { mod: storedClawOff(0.0031), modRig: LONG_CLAW },
      /mod's.*claw.*0\.0031 units; the limit is 0\.003/,
    ],
    [
      "world-pose-inconsistent",
      { mod: changed(OLD_ROBOT, "claw", { scale: -1 }) },
      /claw.*the scale is -1; it must be above 0/,
    ],
  ])("refuse with %s (%#)", refuses);

  test("refuse when the repaired skeleton would not be consistent, though both inputs are", () => {
    const world = { position: [10, 1.0025, 40], rotation: [0, 0, 0, 1], scale: 1 };
    const mod = changed(OLD_ROBOT, "boom", { position: [10, -0.0009, 0] });
    return refuses(
      "world-pose-inconsistent",
      { mod, game: [...ROBOT, { ...SENSOR, world }] },
      /the repaired skeleton.*sensor/,
    );
  });
});

test("all three patterns combine, with the author's masks and a retired helper", async () => {
  const bones = [...LONG_CLAW, ...CABLE, { name: "boom_TWIST", parent: "boom" }];
  const output = await expectRebase({
    mod: { bones, masks: [{ id: "grip", weights: { claw: 0.5, plug: 1 } }] },
    game: { bones: [...ROBOT, SENSOR], masks: [{ id: "grip", weights: { claw: 1, sensor: 0.25 } }] },
    modRig: bones,
    gameRig: [...ROBOT, SENSOR, ...CABLE],
  });
  expect(weightsByMask(output)).toEqual({ grip: { claw: 0.5, sensor: 0.25 } });
});

describe("the evidence", () => {
  const mod = LONG_CLAW;
  const TWIN = "models/robot/twin.vmdl_c";
  const rival = (files, fixed = true) => ({ mod, mods: [{ id: "rival", files, fixed }] });
  const secondary = [{ id: "grip", weights: {}, secondary: [{ trigger: 1 }] }];

  test.each([
    ["parent-changed", { mod: changed(mod, "claw", { parent: "mast" }) }, /claw has parent mast/],
    ["secondary-mask", { mod: { bones: mod, masks: secondary }, modRig: mod }, /mask grip/],
    [
      "bindings-differ",
      { mod, modModel: { graphs: { "": "animgraphs/own.vnmgraph" } } },
      /own\.vnmgraph_c.*machines\.vnmgraph/,
    ],
    ["bindings-differ", { mod, modModel: { graphs: { ui: GRAPH.slice(0, -2) } } }, /as "ui"/],
    ["bindings-differ", { mod, modModel: { graphs: undefined, skeleton: undefined } }, /bound to nothing/],
    ["rig-damaged", { mod, modRig: changed(mod, "mast", { parent: "claw" }) }, /mast is its own ancestor/],
    ["own-animation", { mod, modFiles: { [CLIP]: buildClip({ skeleton: SKELETON }) } }, /idle\.vnmclip_c/],
    ["override-in-closure", rival({ [CLIP]: buildClip({ skeleton: SKELETON }) }), /rival replaces/],
    ["skeleton-competing", rival({ [SKELETON]: skeleton(OLD_ROBOT) }), /rival supplies a different copy/],
  ])("refuses with %s (%#)", refuses);

  test.each([
    ["model-ambiguous", scene({ mod, modFiles: { [TWIN]: model(mod) }, gameFiles: { [TWIN]: model(ROBOT) } })],
    ["model-competing", scene(rival({ [MODEL]: model(ROBOT) }))],
    [
      "model-competing",
      {
        game: robotGame(),
        mods: [
          { id: "rival", fixed: false, files: { [MODEL]: model(ROBOT) } },
          { id: "skin", files: scene({ mod }).mod },
        ],
      },
    ],
    ["no-model", { game: robotGame(), mod: { [SKELETON]: skeleton(mod), [TWIN]: model(mod) } }],
    [
      "no-model",
      { game: robotGame(), mod: { [SKELETON]: skeleton(mod) }, mods: [{ id: "mod", files: { [MODEL]: model(mod) } }] },
    ],
  ])("without one certain model, names the bone and %s (%#)", async (code, input) => {
    const { repairs, refusals } = await testRule(skeletonRules, input);
    expect(repairs).toEqual([]);
    expect(refusals.filter(({ severity }) => severity !== "info")).toMatchObject([
      { code: "pose-too-far", place: "claw" },
      { code },
    ]);
  });

  test("a shadowed skin that is not fixed does not compete", () =>
    expectRebase(rival({ [MODEL]: model(ROBOT), [SKELETON]: skeleton(OLD_ROBOT) }, false)));

  test("an equivalent skeleton still becomes the game's exact bytes", async () => {
    expect((await testRule(modelBacked, scene({}))).output).toEqual(skeleton(ROBOT));
  });

  test("a baseline file gives the same verdicts, and no output", async () => {
    const result = await testRule(skeletonRules, scene({ mod, game: [...ROBOT, SENSOR], baselineOnly: true }));
    expect(result).toMatchObject({
      repairs: [{ rule: "skeleton/model-backed", outputs: [] }],
      refusals: [],
      skipped: [],
    });
    await refuses("pose-not-bind", { mod, modRig: ROBOT, baselineOnly: true }, /claw/);
  });
});
