import { invert, toMatrix } from "@modmend/pose";
import type { Skin } from "../skin/skin.js";

/** Weights in the form that renderers take. */
export interface RenderWeights {
  /** Four positions in the rig for each vertex. */
  joints: Uint16Array<ArrayBuffer>;
  /** Four weights for each vertex, strongest first and adding up to 1. A vertex with none follows the first bone. */
  weights: Float32Array<ArrayBuffer>;
}

const LANES = 4;

export function toRenderWeights(skin: Skin): RenderWeights {
  const vertices = skin.positions.length / 3;
  const [joints, weights] = [new Uint16Array(LANES * vertices), new Float32Array(LANES * vertices)];
  for (let vertex = 0; vertex < vertices; vertex++) {
    const pulls = pullsOn(skin, vertex).slice(0, LANES);
    const sum = pulls.reduce((total, [, weight]) => total + weight, 0);
    if (sum === 0) weights[LANES * vertex] = 1;
    pulls.forEach(([bone, weight], lane) => {
      joints[LANES * vertex + lane] = bone;
      weights[LANES * vertex + lane] = weight / sum;
    });
  }
  return { joints, weights };
}

function pullsOn({ influences, joints, weights, binds }: Skin, vertex: number): [bone: number, weight: number][] {
  const pulls = new Map<number, number>();
  for (let slot = vertex * influences; slot < (vertex + 1) * influences; slot++) {
    const [bone, weight] = [binds[joints[slot] ?? 0]?.bone ?? -1, weights[slot] ?? 0];
    if (bone >= 0 && weight > 0) pulls.set(bone, (pulls.get(bone) ?? 0) + weight);
  }
  return [...pulls].sort((a, b) => b[1] - a[1]);
}

/** By rig bone, the inverse bind of the first mesh that it moves, or else the one that its rest pose implies. */
export function inverseBindsOf({ binds, hierarchy }: Skin): number[][] {
  const stored = new Map(binds.toReversed().map(({ bone, inverseBind }) => [bone, inverseBind]));
  return hierarchy.joints.map(({ index, world }) => Array.from(stored.get(index) ?? toMatrix(invert(world))));
}
