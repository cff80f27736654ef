import type { Vec3 } from "@modmend/pose";
import { LIMITS } from "../limits.js";
import { type Bind, type Part, pointAt, type Skin } from "../skin/skin.js";

/** The vertices of one mesh whose weights have the same fault. */
export interface WeightFault {
  /** What is wrong. */
  kind: "unweighted" | "weight-sum" | "too-many-influences" | "unknown-bone";
  /** The mesh. */
  mesh: string;
  /** For `unknown-bone`, the name that the mesh uses. */
  bone: string | undefined;
  /** How many vertices have it. */
  vertices: number;
  /** Where the first of them is. */
  at: Vec3;
  /** That vertex's sum of weights, or for `too-many-influences` its number of bones. */
  found: number;
  /** What that should be, or be at most. */
  expected: number;
}

/** Lists faulty weights. `faulty` is 1 for each vertex that has any. */
export function measureWeights(skin: Skin): { faults: WeightFault[]; faulty: Uint8Array } {
  const faulty = new Uint8Array(skin.positions.length / 3);
  const faults = new Map<string, WeightFault>();
  // A prop with one bone or none moves as a whole, and needs no weights.
  if (skin.binds.length === 0 && skin.hierarchy.joints.length <= 1) return { faults: [], faulty };
  const unknown = skin.binds.map((bind) => (isKnown(bind, skin) ? undefined : bind.name));
  for (const part of skin.parts) {
    for (let vertex = part.firstVertex; vertex < part.firstVertex + part.vertexCount; vertex++) {
      const found = faultOf(skin, part, vertex, unknown);
      if (!found) continue;
      faulty[vertex] = 1;
      const key = `${found.kind}\n${part.mesh}\n${found.bone}`;
      const fault = faults.get(key) ?? { ...found, mesh: part.mesh, at: pointAt(skin.positions, vertex), vertices: 0 };
      fault.vertices++;
      faults.set(key, fault);
    }
  }
  return { faults: [...faults.values()], faulty };
}

function isKnown({ bone, name }: Bind, { hierarchy }: Skin): boolean {
  return bone >= 0 && hierarchy.getIgnoringCase(name) !== undefined;
}

function faultOf(skin: Skin, { influenceLimit }: Part, vertex: number, unknown: readonly (string | undefined)[]) {
  let [sum, count] = [0, 0];
  let bone: string | undefined;
  for (let slot = vertex * skin.influences; slot < (vertex + 1) * skin.influences; slot++) {
    const weight = skin.weights[slot] ?? 0;
    if (weight === 0) continue;
    sum += weight;
    count++;
    bone ??= unknown[skin.joints[slot] ?? 0];
  }
  const fault = (kind: WeightFault["kind"], found = sum, expected = 1) => ({ kind, bone, found, expected });
  if (count === 0) return fault("unweighted");
  if (bone !== undefined) return fault("unknown-bone");
  if (Math.abs(sum - 1) > LIMITS.weightSum) return fault("weight-sum");
  return count > influenceLimit ? fault("too-many-influences", count, influenceLimit) : undefined;
}
