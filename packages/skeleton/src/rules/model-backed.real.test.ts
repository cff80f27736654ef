import { buildGraph } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildHierarchy } from "@modmend/pose";
import { readResource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { skeletonRules } from "../index.js";
import { posesByName, skeleton } from "../test/robot.js";

const FOLDER = "deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet";
const MODEL = "models/heroes_wip/unicorn/unicorn.vmdl_c";

/** A model's bones as its NM skeleton holds them: under an identity root, whose children are Z-up. */
function sampledBones(model, keep) {
  const { hierarchy } = buildHierarchy(model.rig);
  return hierarchy.depthFirst.filter(keep).map(({ name, parent, local, world }) => {
    if (!parent) return { name };
    return { name, parent: parent.name, ...(parent.parent ? local : world) };
  });
}

test.skipIf(!hasCorpus())(
  "a real skin keeps its own poses over the real hero's layout, and a wrong pose is refused",
  async () => {
    const [skinBytes, heroBytes] = [readCorpus(FOLDER, "violet.vmdl_c"), readCorpus(FOLDER, "anim_ref.vmdl_c")];
    const [skin, hero] = [skinBytes, heroBytes].map((bytes) => readModel(readResource(bytes)));
    const rigs = [skin, hero].map(({ rig }) => buildHierarchy(rig).hierarchy);
    const isShared = ({ name, parent }) =>
      rigs.every((rig) => rig.get(name) && rig.get(name).parent?.name === parent?.name) &&
      (parent ? isShared(parent) : name === "root_motion");
    const path = `${hero.bindings.skeletons[0]}_c`;
    const graphs = hero.bindings.graphs.map(({ graph }) => [`${graph}_c`, buildGraph({ skeleton: path })]);
    const today = sampledBones(hero, (joint) => isShared(joint) && !joint.name.startsWith("finger_"));
    const game = { ...Object.fromEntries(graphs), [MODEL]: heroBytes, [path]: skeleton(today) };
    const run = (bones) => testRule(skeletonRules, { game, mod: { [MODEL]: skinBytes, [path]: skeleton(bones) } });

    const authored = sampledBones(skin, isShared);
    const { output, repairs, refusals } = await run(authored);
    expect(refusals).toEqual([]);
    expect(repairs).toMatchObject([
      { rule: "skeleton/model-backed", proof: { retiredBones: authored.length - today.length } },
    ]);
    expect(repairs[0].proof.retiredBones).toBeGreaterThan(20);
    expect(posesByName(output).scapulaAimUp_JNT).toEqual(posesByName(skeleton(authored)).scapulaAimUp_JNT);
    expect(posesByName(output).scapulaAimUp_JNT).not.toEqual(posesByName(game[path]).scapulaAimUp_JNT);

    const stretched = await run(authored.map((bone) => (bone.name === "head" ? { ...bone, scale: 1.2 } : bone)));
    expect(stretched.refusals.at(-1)).toMatchObject({ code: "pose-not-bind", place: "head" });
  },
);
