import { counted } from "@modmend/plan/internal";
import { poseExcess, SAME_POSE, type Transform } from "@modmend/pose";
import { type Refusal, type ReportValues, refuse } from "@modmend/rule";
import { firstObjection } from "../first-objection.js";
import { excessValues } from "../reference-pose.js";
import { objectToAdded } from "./helpers.js";
import { type NamedBone, type Pairing, survivingParent } from "./pair-bones.js";
import type { ModelPair, Rigs } from "./rigs.js";

/** Objects unless each bone that the game added is a leaf which deforms nothing, on a parent that has not moved. */
export function objectToAddedControls(pairing: Pairing, rigs: Rigs): Refusal | undefined {
  const unexplained = pairing.added.filter((bone) => objectToAdded(pairing, bone));
  return firstObjection(unexplained, (bone) => {
    const reason = gapInEvidence(rigs.models);
    if (reason) return refuse("control-unproved", { bone: bone.name, reason });
    return objectToUse(bone, rigs) ?? objectToParent(pairing, bone, rigs);
  });
}

function gapInEvidence({ mod, game }: ModelPair): string | undefined {
  if (game.embeddedMeshes === 0 && game.externalMeshes.length === 0)
    return "the game's model has no meshes that list their bones";
  return firstObjection(
    [
      ["the game's", game],
      ["the mod's", mod],
    ] as const,
    ([whose, { externalMeshes, meshConstraints }]) => {
      if (externalMeshes.length > 0) return `${whose} model has the external mesh ${externalMeshes[0]}`;
      return meshConstraints > 0
        ? `${whose} meshes have ${counted(meshConstraints, "constraint")}, and none is allowed`
        : undefined;
    },
  );
}

function notControl({ name }: NamedBone, reason: string, values?: ReportValues): Refusal {
  return refuse("added-bone-not-control", { bone: name, reason, ...values });
}

function objectToUse(bone: NamedBone, rigs: Rigs): Refusal | undefined {
  if (rigs.mod.getIgnoringCase(bone.name)) return notControl(bone, "the mod's model already has a bone of that name");
  const joint = rigs.game.get(bone.name);
  const current = joint && rigs.models.game.rig[joint.index];
  if (!current) return notControl(bone, "the game's model does not have it");
  const child = bone.childNames[0] ?? joint.children[0]?.name;
  if (child !== undefined) return notControl(bone, `it has the child ${child}`);
  if (current.sphere !== 0)
    return notControl(bone, `its sphere has radius ${current.sphere}, and must have 0`, {
      found: current.sphere,
      limit: 0,
    });
  if (current.usedBy) return notControl(bone, `${current.usedBy} uses it`);
  const [found, expected] = [joint.parent?.name ?? "none", bone.parentName ?? "none"];
  return found === expected
    ? undefined
    : notControl(bone, `the game's model has it under ${found}, and its skeleton under ${expected}`);
}

function objectToParent(pairing: Pairing, bone: NamedBone, rigs: Rigs): Refusal | undefined {
  const sampled = survivingParent(pairing, bone);
  const [mod, game] = sampled ? [rigs.mod.get(sampled.mod.name), rigs.game.get(sampled.game.name)] : [];
  if (!sampled || !mod || !game)
    return notControl(bone, `its parent, ${bone.parentName ?? "none"}, is not in both skeletons and both models`);
  const moved = (space: string, authored: Transform, current: Transform) => {
    const excess = poseExcess(authored, current, SAME_POSE);
    return (
      excess && refuse("control-parent-moved", { bone: bone.name, parent: mod.name, space, ...excessValues(excess) })
    );
  };
  return (
    moved("bind", mod.local, game.local) ??
    moved("model-space bind", mod.world, game.world) ??
    moved("sampled model-space", sampled.mod.world, sampled.game.world)
  );
}
