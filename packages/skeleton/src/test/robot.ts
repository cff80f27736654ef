import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel } from "@modmend/fixtures/model";
import { quatFromAxisAngle } from "@modmend/pose";
import { readResource } from "@modmend/resource";
import { readClip } from "@modmend/resource/clip";
import { readSkeleton } from "@modmend/resource/skeleton";

export const SKELETON = "models/robot/robot.vnmskel_c";
export const MODEL = "models/robot/robot.vmdl_c";
export const GRAPH = "animgraphs/machines.vnmgraph+robot.vnmgraph_c";
export const CLIP = "models/robot/clips/idle.vnmclip_c";

export const turn = (radians) => quatFromAxisAngle([0, 0, 1], radians);

export const ROBOT = [
  { name: "base" },
  { name: "mast", parent: "base", position: [0, 0, 40] },
  { name: "boom", parent: "mast", position: [10, 0, 0] },
  { name: "claw", parent: "boom", position: [20, 0, 0] },
  { name: "wheel", parent: "base", position: [0, 5, 0] },
];

/** The same bones in an older order. */
export const OLD_ROBOT = [0, 4, 1, 2, 3].map((index) => ROBOT[index]);

export const changed = (bones, name, change) =>
  bones.map((bone) => (bone.name === name ? { ...bone, ...change } : bone));

/** A skeleton from a bone list, or from a whole spec. */
export const skeleton = (spec) =>
  buildSkeleton({ id: "models/robot/robot.vnmskel", ...(Array.isArray(spec) ? { bones: spec } : spec) });

/** A model whose one mesh is on its first bone alone. */
export const model = (bones, spec = {}) =>
  buildModel({
    bones,
    meshes: [{ bones: [bones[0].name] }],
    graphs: { "": GRAPH.slice(0, -2) },
    skeleton: SKELETON.slice(0, -2),
    ...spec,
  });

/** A game with the robot's skeleton, model, graph and one clip. */
export const robotGame = (bones = ROBOT, files = {}) => ({
  [SKELETON]: skeleton(bones),
  [MODEL]: model(bones),
  [GRAPH]: buildGraph({ skeleton: SKELETON, resources: [CLIP] }),
  [CLIP]: buildClip({ skeleton: SKELETON, tracks: bones }),
  ...files,
});

export const skeletonIn = (bytes) => readSkeleton(readResource(bytes));
export const clipIn = (bytes) => readClip(readResource(bytes));
export const posesByName = (bytes) =>
  Object.fromEntries(skeletonIn(bytes).bones.map(({ name, local, world }) => [name, { local, world }]));
export const weightsByMask = (bytes) =>
  Object.fromEntries(
    skeletonIn(bytes).masks.map(({ id, primary }) => [
      id,
      Object.fromEntries(primary.weights.map(({ bone, weight }) => [bone, weight])),
    ]),
  );
