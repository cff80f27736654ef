import { listed } from "@modmend/plan/internal";
import {
  buildHierarchy,
  type Hierarchy,
  IDENTITY,
  type IndexedBone,
  type Joint,
  poseExcess,
  SAME_POSE,
} from "@modmend/pose";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { faultValues, hierarchyFault } from "../faults.js";
import { excessValues } from "../reference-pose.js";
import type { SampledBone } from "./order-search.js";

/** Bones, and the file that they are from. */
export interface NamedRig {
  readonly path: string;
  readonly bones: readonly IndexedBone[];
}

/** Today's skeleton, which clips sample. */
export interface SampledRig extends NamedRig {
  readonly lowLodCount: number;
}

const MAX_NAMES_SHOWN = 8;

/**
 * The skeleton that a model's clips were made for: today's bones that the model has, under the same parents, with
 * siblings in the model's order.
 */
export function recoverHierarchy(
  skeleton: SampledRig,
  model: NamedRig,
  tracks: number,
): Proof<{ roots: SampledBone[] }> {
  const [current, authored] = [resolve(skeleton), resolve(model)];
  if (current.refused) return current;
  if (authored.refused) return authored;
  const missing = current.joints.filter(({ name }) => !authored.get(name)).map(({ name }) => name);
  const found = current.joints.length - missing.length;
  if (found !== tracks) {
    return refuse("tracks-unaccounted", {
      model: model.path,
      found,
      expected: tracks,
      missing: listed(missing, { most: MAX_NAMES_SHOWN }) || "none",
    });
  }
  const nodes = new Map<string, SampledBone & { children: SampledBone[] }>();
  const roots: SampledBone[] = [];
  for (const { name, parent } of authored.depthFirst) {
    const joint = current.get(name);
    if (!joint) continue;
    const above = collapsedParent(joint, authored);
    if (above.refused) return above;
    if (above.name !== parent?.name) {
      return refuse("parent-changed", {
        bone: name,
        model: model.path,
        found: parent?.name ?? "none",
        expected: above.name ?? "none",
      });
    }
    const node = { name, lowLod: joint.index < skeleton.lowLodCount, children: [] };
    nodes.set(name, node);
    ((parent && nodes.get(parent.name)?.children) ?? roots).push(node);
  }
  return proven({ roots });
}

function resolve({ path, bones }: NamedRig): Proof<Hierarchy> {
  const { hierarchy, faults } = buildHierarchy(bones);
  return faults ? refuse("rig-damaged", { path, ...faultValues(hierarchyFault(faults[0], bones.length)) }) : hierarchy;
}

/** An old track is relative to the old parent, so only an inserted bone that changes nothing may come between them. */
function collapsedParent(joint: Joint, authored: Hierarchy): Proof<{ name: string | undefined }> {
  let above = joint.parent;
  for (; above && !authored.get(above.name); above = above.parent) {
    const excess = poseExcess(above.local, IDENTITY, SAME_POSE);
    if (excess) return refuse("inserted-ancestor", { bone: above.name, child: joint.name, ...excessValues(excess) });
  }
  return proven({ name: above?.name });
}
