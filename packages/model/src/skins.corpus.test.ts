import { compileKv3 } from "@modmend/fixtures";
import { buildClip, buildGraph } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildModel } from "@modmend/fixtures/model";
import * as skins from "@modmend/fixtures/skins";
import { kv3 } from "@modmend/kv3";
import { buildHierarchy, compose, quatFromAxisAngle, toMatrix } from "@modmend/pose";
import { distance, largestDifference } from "@modmend/pose/internal";
import { readResource } from "@modmend/resource";
import { decodeFrame, readClip } from "@modmend/resource/clip";
import { moveInfluence, readModel } from "@modmend/resource/model";
import { readSkeleton } from "@modmend/resource/skeleton";
import { describe, expect, test } from "vitest";
import { modelRules } from "./rules/all.js";
import { codes, observed, rulesOf, run, warnings } from "./test/scene.js";
import { largestDistance, skinVertices } from "./test/skinning.js";

const { CELESTE, OLD_CELESTE, bytesOf, celeste, todaysGame, violet, withoutBindings } = skins;
const INCLUDED = "models/heroes_epic/violet/anim_ref.vmdl_c";
const SKELETON = "models/heroes_wip/unicorn/unicorn.vnmskel_c";
const QUARTER = quatFromAxisAngle([0, 0, 1], Math.PI / 2);

const oldViolet = () => withoutBindings(violet());
const oldCeleste = () => withoutBindings(celeste());
function install(model, { path = CELESTE, own, game, other } = {}) {
  const mod = { [path]: bytesOf(model), [INCLUDED]: buildModel({ bones: [{ name: "root_motion" }] }), ...own };
  const present = Object.fromEntries(Object.entries(mod).filter(([, bytes]) => bytes));
  return run(
    modelRules,
    present,
    { ...todaysGame(), ...game },
    {
      history: observed({ hero_unicorn: OLD_CELESTE }),
      mods: other ? [{ id: "other", files: other, fixed: false }] : [],
    },
  );
}
const outcome = (result) => [rulesOf(result.repairs), codes(warnings(result))];
const offsetOf = ({ meshes }, name) => meshes.at(-1).attachments.find((it) => it.name === name).influences[0].offset;
const rootPoints = ({ meshes }) =>
  meshes[0].attachments
    .filter(({ influences }) => influences[0].bone === "root_motion")
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .flatMap(({ influences: [it] }) => toMatrix({ position: it.offset, rotation: it.rotation, scale: 1 }));
const moved = (model, name, offset) =>
  skins.editPoints(model, (points) =>
    points.map((it) => (it.name === name ? moveInfluence(it, 0, { ...it.influences[0], offset }) : it)),
  );
function inGamePose(model) {
  const { bones } = readSkeleton(readResource(todaysGame()[SKELETON]));
  return skinVertices(model, new Map(bones.map(({ name, world }) => [name, world])));
}

describe.skipIf(!hasCorpus())("skins made from the real Celeste and Violet", () => {
  test("the typical old skin is moved, bound and given its camera", async () => {
    expect(outcome(await install(oldViolet(), { path: OLD_CELESTE }))).toEqual([
      ["model/relocate", "model/rig-rebase", "camera/frame"],
      [],
    ]);
  });

  describe("camera frames", () => {
    test.each([
      ["without her pivots", () => skins.dropPoints(oldCeleste(), /_pivot$/)],
      ["without any camera", () => skins.dropCamera(oldCeleste())],
      ["with only her pivots updated", () => skins.inCurrentFrame(oldCeleste(), /_pivot$/)],
      ["with only her aim updated", () => skins.inCurrentFrame(oldCeleste(), /^aim$/)],
      ["already updated, without her pivots", () => skins.dropPoints(skins.inCurrentFrame(oldCeleste()), /_pivot$/)],
    ])("Celeste %s ends with every root point where the game has it", async (_, skin) => {
      const result = await install(skin());
      expect(warnings(result)).toEqual([]);
      expect(offsetOf(result.model, "aim")).toEqual([0, 0, expect.closeTo(55.54, 2)]);
      expect(largestDifference(rootPoints(result.model), rootPoints(skins.inCurrentFrame(celeste())))).toBeLessThan(
        1e-5,
      );
    });

    test("an author's own point follows the others when they agree, and is reported when they do not", async () => {
      const own = moved(oldCeleste(), "zipline", [40, 1, 2]);
      const agreeing = await install(skins.dropPoints(own, /_pivot$/));
      expect([offsetOf(agreeing.model, "zipline"), warnings(agreeing)]).toEqual([[2, 40, 1], []]);
      const mixed = await install(skins.inCurrentFrame(own, /_pivot$/));
      expect(offsetOf(mixed.model, "zipline")).toEqual([40, 1, 2]);
      expect(warnings(mixed)).toMatchObject([
        { code: "point-frame-unknown", message: expect.stringContaining("zipline") },
      ]);
    });

    test("points whose frame nothing shows are reported", async () => {
      const bare = skins.dropPoints(skins.dropCamera(oldCeleste()), /aim|lean|ground/);
      expect(codes(warnings(await install(moved(bare, "zipline", [40, 1, 2]))))).toEqual(["point-frame-unknown"]);
    });

    test("the game's points are not put beside old ones that could not be turned", async () => {
      const tilted = skins.editRig(skins.dropPoints(celeste(), /_pivot$/), (bone) =>
        bone.name === "root_motion" ? { ...bone, local: { ...bone.local, rotation: QUARTER } } : bone,
      );
      const result = await install(tilted);
      expect([result.repairs, codes(result.refusals)]).toEqual([[], ["root-axes-differ", "frames-differ"]]);
    });
  });

  describe("joints", () => {
    const longShin = (units) =>
      skins.reboundAs(oldViolet(), ({ name, local }) =>
        name === "ankle_L" ? compose({ position: [units, 0, 0], rotation: [0, 0, 0, 1], scale: 1 }, local) : local,
      );
    const seated = (model) =>
      skins.reboundAs(model, ({ name, local }) =>
        /^leg_upper_[LR]$/.test(name) ? compose(local, { position: [0, 0, 0], rotation: QUARTER, scale: 1 }) : local,
      );

    test.each([
      ["every bone's axes turned", () => skins.withTurnedAxes(oldViolet(), QUARTER)],
      ["one thigh's axes turned", () => skins.withTurnedAxes(oldViolet(), QUARTER, /^leg_upper_L$/)],
      [
        "one thigh's axes rolled, which opens no joint",
        () => skins.withTurnedAxes(oldViolet(), quatFromAxisAngle([1, 0, 0], 1.5), /^leg_upper_L$/),
      ],
      ["a 5% scale on her root bones", () => skins.withRootsScaled(oldViolet(), 1.05)],
      ["her bone names in capitals", () => skins.withBonesRenamed(oldViolet(), (name) => name.toUpperCase())],
    ])("Violet with %s is repaired, and stands in the game's pose as she does unmodified", async (_, skin) => {
      const result = await install(skin());
      expect(outcome(result)).toEqual([["model/rig-rebase", "camera/frame"], []]);
      expect(largestDistance(inGamePose(result.model), inGamePose(violet()))).toBeLessThan(0.01);
      expect(offsetOf(result.model, "standing_pivot")).toEqual([0, 0, 85]);
    });

    test.each([
      ["seated", () => seated(oldViolet())],
      ["5% larger", () => skins.withJointsScaled(oldViolet(), 1.05)],
      [
        "with a 5% root scale that her meshes are bound to",
        () => skins.reboundAs(oldViolet(), ({ parent, local }) => (parent < 0 ? { ...local, scale: 1.05 } : local)),
      ],
      ["with a shin 0.59 units longer", () => longShin(0.59)],
    ])("Violet %s is repaired", async (_, skin) => {
      expect(outcome(await install(skin()))).toEqual([["model/rig-rebase", "camera/frame"], []]);
    });

    test.each([
      ["doubled in size", () => skins.withJointsScaled(oldViolet(), 2), 21],
      ["with a shin 0.61 units longer", () => longShin(0.61), 0.61],
      ["seated, with her axes turned", () => skins.withTurnedAxes(seated(oldViolet()), QUARTER, /^leg/), 29],
    ])("Violet %s is refused, with the gap", async (_, skin, gap) => {
      const { refusals, model } = await install(skin());
      const refusal = refusals.find(({ code }) => code === "joint-gap");
      expect(Number(refusal?.found) / gap).toBeCloseTo(1, 1);
      expect(model.bindings.graphs).toEqual([]);
    });

    test("turned axes are not corrected when her physics were compiled for them", async () => {
      const turned = skins.withTurnedAxes(oldViolet(), QUARTER);
      const [physics, { hierarchy }] = [turned.resource.kv3("PHYS"), buildHierarchy(turned.rig)];
      const names = physics.object().array("m_boneNames").strings();
      const poses = names.map((name) => kv3.from([...toMatrix(hierarchy.get(name).world)]));
      const compiled = readModel(turned.resource.withBlock("PHYS", physics.setIn(["m_bindPose"], poses)));
      expect(codes((await install(compiled)).refusals)).toContain("parts-follow-axes");
    });

    test("a root scale that doubles her is refused", async () => {
      const bound = skins.reboundAs(oldViolet(), ({ parent, local }) => (parent < 0 ? { ...local, scale: 2 } : local));
      expect(codes(warnings(await install(bound)))).toContain("size-changed");
      expect(codes(warnings(await install(skins.withRootsScaled(oldViolet(), 2))))).toContain("inverse-bind-disagrees");
    });

    test("two names that differ only in case are still refused", async () => {
      const twins = skins.withBonesRenamed(oldViolet(), (name) => (name === "tail_01" ? "HEAD" : name));
      expect(codes((await install(twins)).refusals)).toContain("rig-invalid");
    });

    test("the limit is what a vanilla hero's own clips do to its joints", () => {
      const frames = ["ui_hero_select", "reload_idle_quick", "rope_climb_idle"].flatMap((name) => {
        const path = `deadlock/loose/vpkmerge/models/heroes_wip/yamato/clips/${name}.vnmclip_c`;
        const clip = readClip(readResource(readCorpus(path)));
        return Array.from({ length: clip.frames }, (_, frame) => decodeFrame(clip, frame));
      });
      const shifts = frames[0].map(({ position }, track) =>
        Math.max(...frames.map((frame) => distance(frame[track].position, position))),
      );
      expect(shifts.filter((shift) => shift <= 0.6)).toHaveLength(84);
      expect(Math.min(...shifts.filter((shift) => shift > 0.6))).toBeGreaterThan(1.8);
    });
  });

  describe("a camera for a bound skin", () => {
    test("does not depend on a bone that no point hangs from", async () => {
      expect(outcome(await install(skins.dropCamera(violet())))).toEqual([["camera/frame", "camera/interface"], []]);
    });

    test("still depends on the figure's size", async () => {
      const { refusals } = await install(skins.withJointsScaled(skins.dropCamera(violet()), 2));
      expect(codes(refusals)).toEqual(["size-changed"]);
    });
  });

  describe("relocation", () => {
    const MATERIAL = "models/heroes_staging/unicorn/materials/gold.vmat_c";
    const move = (model, more) => install(model, { path: OLD_CELESTE, ...more });
    const gold = () => skins.withFirstMaterial(oldViolet(), MATERIAL.slice(0, -2));
    const lender = (path) => buildModel({ bones: [], external: { m_refAnimIncludeModels: [path.slice(0, -2)] } });

    test.each([
      ["names a removed material", "dependency-missing", () => move(gold())],
      [
        "ships a damaged material",
        "dependency-unreadable",
        () => move(gold(), { own: { [MATERIAL]: new Uint8Array(9) } }),
      ],
      ["includes the hero's new path", "includes-itself", () => move(skins.including(oldViolet(), CELESTE))],
      [
        "includes a model that includes it",
        "includes-itself",
        () => move(oldViolet(), { own: { [INCLUDED]: lender(CELESTE) } }),
      ],
    ])("leaves a skin that %s", async (_, code, result) => {
      const { files, refusals } = await result();
      expect([files.size, codes(refusals)]).toEqual([0, [code]]);
    });

    test.each([
      ["ships its material", () => move(gold(), { own: { [MATERIAL]: compileKv3("{ }") } })],
      ["is bound, and turns a bone that moves nothing", () => move(violet())],
    ])("moves a skin that %s", async (_, result) => {
      const moved = await result();
      expect([[...moved.files.keys()], warnings(moved)]).toEqual([[CELESTE], []]);
    });
  });

  describe("an alternate form", () => {
    const OWL = "models/heroes_staging/grey_talon/grey_talon_owl.vmdl_c";
    const at = (path, model) =>
      install(skins.withJointsScaled(oldCeleste(), 2), { path, game: { [path]: bytesOf(model) } });

    test("that stays unbound is a defect", async () => {
      expect(codes(warnings(await at(OWL, celeste())))).toEqual(["bindings-missing", "joint-gap"]);
    });

    test("is told from a prop by the camera of the game's model", async () => {
      const result = await at(OWL, skins.dropCamera(celeste()));
      expect([codes(result.findings).includes("bindings-missing"), warnings(result)]).toEqual([true, []]);
    });
  });

  describe("a legacy graph", () => {
    const GRAPH = "models/heroes_staging/unicorn/unicorn.vanmgrph_c";
    const files = { [GRAPH]: compileKv3("{ }") };
    const skin = () => skins.selectingLegacyGraph(oldViolet(), GRAPH);
    const names = ({ resource }) => resource.references().map(({ name }) => `${name}_c`);

    test.each([
      ["only the game still ships", files],
      ["is gone", {}],
    ])("that %s leaves the text and the reference list", async (_, game) => {
      const { model, findings } = await install(skin(), { game });
      expect([model.bindings, findings]).toEqual([celeste().bindings, []]);
      expect(model.keyValues.text).not.toContain("vanmgrph");
      expect([names(skin()), names(model)]).toEqual([[...names(violet()), GRAPH], names(violet())]);
    });

    test.each([
      ["the mod supplies", () => ({ own: files, game: files })],
      ["another mod supplies", () => ({ other: files })],
      [
        "the game's model still names",
        () => ({ game: { ...files, [CELESTE]: bytesOf(skins.selectingLegacyGraph(celeste(), GRAPH)) } }),
      ],
    ])("that %s prevents the repair", async (_, more) => {
      expect(codes((await install(skin(), more())).refusals)).toEqual(["legacy-graph-available"]);
    });
  });

  describe.each(["other", "own"])("animation files (%s)", (whose) => {
    const yamato = () => readCorpus("deadlock/loose/vpkmerge/models/heroes_wip/yamato/clips/flinch_back.vnmclip_c");

    test.each([
      ["models/heroes_staging/haze/run.vanim_c", () => compileKv3("{ }")],
      ["models/heroes_wip/yamato/clips/flinch_back.vnmclip_c", yamato],
      ["models/heroes_wip/yamato/clips/cut.vnmclip_c", () => yamato().slice(0, 70)],
      ["animgraphs/haze.vnmgraph_c", () => buildGraph({ skeleton: "haze.vnmskel", resources: ["gone.vnmclip"] })],
      ["animations/readme.txt", () => new Uint8Array(3)],
    ])("such as %s do not block the repair", async (path, bytes) => {
      expect(outcome(await install(oldViolet(), { [whose]: { [path]: bytes() } }))).toEqual([
        ["model/rig-rebase", "camera/frame"],
        [],
      ]);
    });

    test("for her skeleton do", async () => {
      const { refusals } = await install(oldViolet(), {
        [whose]: { "wave.vnmclip_c": buildClip({ skeleton: SKELETON }) },
      });
      expect(codes(refusals)).toEqual([whose === "own" ? "own-animation" : "override-samples-skeleton"]);
    });
  });

  test("legacy animation of the mod's own that the model uses blocks the repair", async () => {
    const group = "models/heroes_epic/violet/dance.vagrp_c";
    const own = {
      [group]: compileKv3("{ }"),
      [INCLUDED]: buildModel({ bones: [], external: { m_refAnimGroups: [group.slice(0, -2)] } }),
    };
    expect(codes((await install(oldViolet(), { own })).refusals)).toEqual(["own-animation"]);
  });

  describe.each([CELESTE, OLD_CELESTE])("a missing file, for a skin at %s", (path) => {
    test.each([
      ["missing-model", () => install(oldViolet(), { path, own: { [INCLUDED]: undefined } })],
      [
        "missing-sound-table",
        () => install(skins.withSoundTable(oldViolet(), "scripts/tagged_sounds/old.vdata"), { path }),
      ],
    ])("%s is no crash risk, and stops no repair", async (code, installed) => {
      const result = await installed();
      expect(warnings(result)).toMatchObject([{ code, symptom: "animations", impact: "symptom" }]);
      expect(result.model.bindings).toEqual(celeste().bindings);
    });
  });

  test("a missing material on the live hero still is a crash risk", async () => {
    const result = await install(skins.withFirstMaterial(oldViolet(), "gone.vmat"));
    expect(warnings(result)).toMatchObject([{ code: "missing-material", symptom: "crashRisk" }]);
  });
});
