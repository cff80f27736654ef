import {
  buildHierarchy,
  compose,
  poseHierarchy,
  quatFromAxisAngle,
  skinningPalette,
  skinPositions,
} from "@modmend/pose";
import { readPositions, readWeights } from "@modmend/resource/model";

/** Every vertex of a model, when animation gives the named bones these model-space poses. */
export function skinVertices(model, animated) {
  const worlds = poseHierarchy(buildHierarchy(model.rig).hierarchy, { world: ({ name }) => animated.get(name) });
  return model.meshes.flatMap(({ bones, remapping, vertexBuffers }) => {
    const palette = skinningPalette(
      bones.map(({ inverseBind }, at) => ({ world: worlds[remapping[at]], inverseBind })),
    );
    return vertexBuffers.map((buffer) =>
      skinPositions({ positions: readPositions(buffer), ...readWeights(buffer) }, palette),
    );
  });
}

export function largestDistance(before, after) {
  let largest = 0;
  before.forEach((values, buffer) => {
    for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at] - after[buffer][at]));
  });
  return largest;
}

/** Compares two models vertex by vertex, in poses that owe nothing to those of the proof under test. */
export function largestSkinningError(original, rebased, sampled) {
  const { hierarchy } = buildHierarchy(sampled);
  const errors = [0.3, -0.7, 1.1].map((angle) => {
    const bend = (index) => ({
      position: [0, 0, 0],
      rotation: quatFromAxisAngle([index % 3, 1, index % 2], angle),
      scale: 1,
    });
    const worlds = poseHierarchy(hierarchy, { local: ({ local, index }) => compose(local, bend(index)) });
    const animated = new Map(sampled.map(({ name }, at) => [name, worlds[at]]));
    return largestDistance(skinVertices(original, animated), skinVertices(rebased, animated));
  });
  return Math.max(...errors);
}
