import { orUndefined } from "@modmend/binary/internal";
import type { Resource } from "@modmend/resource";
import { decodeFrame, readClip } from "@modmend/resource/clip";
import { readGraph } from "@modmend/resource/graph";
import { readMaterial } from "@modmend/resource/material";
import {
  type MeshGeometry,
  readMesh,
  readModel,
  readNormals,
  readPositions,
  readTriangles,
  readWeights,
} from "@modmend/resource/model";
import { printLayoutXml, readLayout, readScript, readStyle } from "@modmend/resource/panorama";
import { readSkeleton } from "@modmend/resource/skeleton";
import { mutateResource } from "../mutate-resource.js";
import { resourcesLike } from "../seeds.js";
import type { Target } from "../target.js";

function viewTarget(name: string, pattern: RegExp, maxBytes: number, read: (resource: Resource) => unknown): Target {
  return {
    name,
    seeds: () => resourcesLike(pattern, maxBytes),
    run: (seed, random) => readGetters(read(mutateResource(seed, random))),
  };
}

/** Views are lazy, so most of their work is in getters. */
function readGetters<View>(view: View): View {
  if (typeof view !== "object") return view;
  for (let owner: object | null = view; owner; owner = Object.getPrototypeOf(owner)) {
    for (const { get } of Object.values(Object.getOwnPropertyDescriptors(owner))) orUndefined(() => get?.call(view));
  }
  return view;
}

function readGeometry(mesh: MeshGeometry): void {
  for (const buffer of readGetters(mesh).vertexBuffers) {
    for (const read of [readPositions, readNormals, readWeights]) orUndefined(() => read(buffer));
  }
  for (const call of mesh.drawCalls) orUndefined(() => readTriangles(mesh, call));
}

export const viewTargets: Target[] = [
  viewTarget("model", /\.vmdl_c$/, 150_000, (resource) =>
    readGetters(readModel(resource)).meshes.forEach(readGeometry),
  ),
  viewTarget("mesh", /\.vmesh_c$/, 150_000, (resource) => readGeometry(readMesh(resource))),
  viewTarget("skeleton", /\.vnmskel_c$/, 50_000, readSkeleton),
  viewTarget("clip", /\.vnmclip_c$/, 50_000, (resource) => {
    const clip = readGetters(readClip(resource));
    return [clip, ...clip.secondary].map(
      (animation) => animation.frames > 0 && decodeFrame(animation, animation.frames - 1),
    );
  }),
  viewTarget("graph", /\.vnmgraph_c$/, 200_000, readGraph),
  viewTarget("material", /\.vmat_c$/, 20_000, readMaterial),
  viewTarget("panorama-layout", /\.vxml_c$/, 4000, (resource) => printLayoutXml(readLayout(resource))),
  viewTarget("panorama-style", /\.vcss_c$/, 20_000, readStyle),
  viewTarget("panorama-script", /\.vjs_c$/, 50_000, readScript),
];
