import { fileName, ifReadable } from "@modmend/binary/internal";
import { poseHierarchy } from "@modmend/pose";
import { compiledPath, type Resource } from "@modmend/resource";
import { type Clip, decodeFrame, readClip } from "@modmend/resource/clip";
import { readGraph } from "@modmend/resource/graph";
import { readModel } from "@modmend/resource/model";
import { readSkeleton } from "@modmend/resource/skeleton";
import { ROOT_BONE } from "../skin/bones.js";
import { hierarchyOf } from "../skin/read-skin.js";
import type { Pose } from "./pose.js";

/** The game's animation for a hero. */
export interface RigAnimation {
  /** Its `.vnmskel_c`. */
  skeleton: Resource;
  /** `.vnmclip_c` files for that skeleton. Additive ones, and those with another number of tracks, are passed over. */
  clips: readonly { name: string; resource: Resource }[];
}

const MAX_GRAPHS = 64;
const MAX_CLIPS = 4;
const MAX_CLIPS_OPENED = 32;
// Abilities squash, stretch and hide parts on purpose. These show how a hero looks most of the time.
const EVERYDAY_MOVES = ["run", "crouch", "jump", "reload", "idle"];

/**
 * Finds a few everyday clips through a model's graphs. `open` is given game paths, and returns `undefined` for one that
 * does not exist. Damaged files are passed over. Resolves to `undefined` when the model has no NM skeleton.
 */
export async function loadRigAnimation(
  model: Resource,
  open: (path: string) => Promise<Resource | undefined> | Resource | undefined,
): Promise<RigAnimation | undefined> {
  const { graphs, skeletons } = readModel(model).bindings;
  const skeletonPath = skeletons[0] && compiledPath(skeletons[0]);
  const skeleton = skeletonPath && (await readable(open, skeletonPath, readSkeleton))?.resource;
  if (!skeleton) return undefined;
  const paths = new Set(graphs.map(({ graph }) => compiledPath(graph)));
  let opened = 0;
  for (const path of paths) {
    const graph = path.endsWith(".vnmgraph_c") && opened++ < MAX_GRAPHS && (await readable(open, path, readGraph));
    for (const name of graph ? graph.resources : []) if (name) paths.add(compiledPath(name));
  }
  const clips: { name: string; resource: Resource }[] = [];
  for (const name of everydayFirst([...paths].filter((path) => path.endsWith(".vnmclip_c"))).slice(
    0,
    MAX_CLIPS_OPENED,
  )) {
    const clip = clips.length < MAX_CLIPS && (await readable(open, name, readClip));
    if (clip && !clip.additive && compiledPath(clip.skeleton) === skeletonPath)
      clips.push({ name, resource: clip.resource });
  }
  return { skeleton, clips };
}

// Animation is only the means of the diagnosis, and damage to it is for the skeleton and clip rules to report.
async function readable<T>(
  open: Parameters<typeof loadRigAnimation>[1],
  path: string,
  read: (resource: Resource) => T,
) {
  return ifReadable(async () => {
    const resource = await open(path);
    return resource && read(resource);
  });
}

/** One clip of each everyday move, then a second of each, and so on; the rest come last. */
function everydayFirst(paths: readonly string[]): string[] {
  const taken = new Map<string | undefined, number>();
  const ranked = paths.toSorted().map((path) => {
    const move = EVERYDAY_MOVES.find((word) => fileName(path).includes(word));
    taken.set(move, (taken.get(move) ?? 0) + 1);
    return { path, rank: move ? (taken.get(move) ?? 0) : paths.length + 1 };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => path);
}

/** Two frames of each clip that fits the skeleton. */
export function clipPoses({ skeleton, clips }: RigAnimation): Pose[] {
  const hierarchy = hierarchyOf(readSkeleton(skeleton).bones, skeleton.file);
  // A clip's root is Z-up and a model's is Y-up. Below the root the two agree in model space.
  const driven = hierarchy.joints.filter(({ name }) => name.toLowerCase() !== ROOT_BONE);
  return clips.flatMap(({ name, resource }) => {
    const clip = readClip(resource);
    if (clip.additive || clip.frames === 0 || clip.tracks.length !== hierarchy.joints.length) return [];
    return sampledFrames(clip).map((frame) => {
      const locals = decodeFrame(clip, frame);
      const posed = poseHierarchy(hierarchy, { local: ({ index }) => locals[index] });
      const worlds = new Map(driven.map((joint) => [joint.name.toLowerCase(), posed[joint.index] ?? joint.world]));
      return { name: `${name}, frame ${frame}`, worlds };
    });
  });
}

// Half a cycle apart, so that both legs lead once.
function sampledFrames({ frames }: Clip): number[] {
  return [...new Set([Math.floor(frames / 4), Math.floor((3 * frames) / 4)])];
}
