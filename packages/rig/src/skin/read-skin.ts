import { checkLimit, FormatError } from "@modmend/binary";
import { buildHierarchy, type Hierarchy, IDENTITY, type IndexedBone, toMatrix } from "@modmend/pose";
import { readTextureCoordinates } from "@modmend/resource/internal";
import {
  type DrawCall,
  type Mesh,
  type MeshBuffer,
  type Model,
  readNormals,
  readPositions,
  readTriangles,
  readWeights,
  type SkinWeights,
} from "@modmend/resource/model";
import type { Bind, Part, Skin } from "./skin.js";
import { vertexAreas } from "./surface.js";

/** The most that is diagnosed at LOD 0. A hero has under 100,000 vertices, 600 bones and a few dozen draw calls. */
export const RIG_LIMITS = { vertices: 1_000_000, triangles: 2_000_000, bones: 4096, drawCalls: 4096 } as const;

interface Streams {
  positions: Float32Array;
  normals: Float32Array | undefined;
  weights: SkinWeights | undefined;
  uvs: Float32Array | undefined;
}

interface Drawn extends Streams {
  mesh: Mesh;
  call: DrawCall;
  /** The buffer's vertices that the call uses, and its triangles as positions in that list. */
  used: number[];
  triangles: Uint32Array;
}

/** The meshes that a model shows from close by, until the game picks other mesh groups. */
export function shownMeshes(model: Model): Mesh[] {
  const near = model.meshes.filter(({ lodMask }) => (lodMask & 1) !== 0);
  const shown = near.filter(({ groupMask }) => (groupMask & model.defaultMeshGroupMask) !== 0n);
  return shown.length > 0 ? shown : near;
}

export function hierarchyOf(bones: readonly IndexedBone[], file: string | undefined): Hierarchy {
  checkLimit("bones", bones.length, RIG_LIMITS.bones, { file });
  const { hierarchy, faults } = buildHierarchy(bones);
  if (hierarchy) return hierarchy;
  const [{ bone, kind }] = faults;
  throw new FormatError("bad-rig", {
    file,
    reason: `its bones are no hierarchy: ${kind.replaceAll("-", " ")} at ${bone}`,
  });
}

export function readSkin(model: Model, { withUvs = false } = {}): Skin {
  const { file } = model.resource;
  const hierarchy = hierarchyOf(model.rig, file);
  const drawn = readDrawn(shownMeshes(model), file, withUvs);
  const vertices = drawn.reduce((sum, { used }) => sum + used.length, 0);
  const influences = Math.max(4, ...drawn.map(({ weights }) => weights?.influences ?? 0));
  const skin: Skin = {
    hierarchy,
    parts: [],
    binds: [],
    positions: new Float32Array(3 * vertices),
    normals: new Float32Array(3 * vertices),
    uvs: new Float32Array(withUvs ? 2 * vertices : 0),
    triangles: new Uint32Array(drawn.reduce((sum, { triangles }) => sum + triangles.length, 0)),
    areas: new Float64Array(),
    influences,
    joints: new Uint32Array(influences * vertices),
    weights: new Float32Array(influences * vertices),
  };
  const bindsOf = new Map<Mesh, Map<number, number>>();
  for (const each of drawn) {
    const binds = bindsOf.get(each.mesh) ?? new Map<number, number>();
    bindsOf.set(each.mesh, binds);
    append(skin, each, binds);
  }
  if (skin.positions.every(Number.isFinite)) return { ...skin, areas: vertexAreas(skin) };
  throw new FormatError("bad-buffer", { file, reason: "it has vertices whose positions are not numbers" });
}

function readDrawn(meshes: readonly Mesh[], file: string | undefined, withUvs: boolean): Drawn[] {
  const calls = meshes.flatMap((mesh) => mesh.drawCalls.map((call) => ({ mesh, call })));
  checkLimit("draw calls", calls.length, RIG_LIMITS.drawCalls, { file });
  checkLimit(
    "triangles",
    calls.reduce((sum, { call }) => sum + Math.max(0, call.indexCount) / 3, 0),
    RIG_LIMITS.triangles,
    { file },
  );
  const decoded = new Map<MeshBuffer, Partial<Streams>>();
  let [stored, drawn] = [0, 0];
  const decode = (buffer: MeshBuffer) => {
    if (!decoded.has(buffer)) {
      stored += buffer.count;
      // Attributes may be spread over several buffers of the same vertices.
      checkLimit("or more stored vertices", stored, 3 * RIG_LIMITS.vertices, { file });
      decoded.set(buffer, {
        positions: readPositions(buffer),
        normals: readNormals(buffer),
        weights: readWeights(buffer),
        uvs: withUvs ? readTextureCoordinates(buffer) : undefined,
      });
    }
    return decoded.get(buffer);
  };
  return calls.flatMap(({ mesh, call }) => {
    const streams = call.vertexBuffers.flatMap((index) => mesh.vertexBuffers[index] ?? []).map(decode);
    const stream = <Key extends keyof Streams>(key: Key) => streams.find((each) => each?.[key])?.[key];
    const positions = stream("positions");
    const { used, triangles } = compact(readTriangles(mesh, call));
    drawn += used.length;
    checkLimit("or more vertices", drawn, RIG_LIMITS.vertices, { file });
    if (!positions || used.length === 0) return [];
    return {
      mesh,
      call,
      positions,
      normals: stream("normals"),
      weights: stream("weights"),
      uvs: stream("uvs"),
      used,
      triangles,
    };
  });
}

function compact(indices: Uint32Array): Pick<Drawn, "used" | "triangles"> {
  const sorted = indices.toSorted();
  const first = sorted[0] ?? 0;
  const place = new Uint32Array((sorted.at(-1) ?? 0) - first + 1);
  const used: number[] = [];
  for (const vertex of sorted) if (vertex !== used.at(-1)) place[vertex - first] = used.push(vertex) - 1;
  return { used, triangles: indices.map((vertex) => place[vertex - first] ?? 0) };
}

function append(skin: Skin, drawn: Drawn, binds: Map<number, number>): void {
  const part = nextPart(skin.parts.at(-1), drawn);
  skin.parts.push(part);
  skin.triangles.set(
    drawn.triangles.map((vertex) => vertex + part.firstVertex),
    part.firstIndex,
  );
  const { positions, normals, weights, uvs } = drawn;
  drawn.used.forEach((from, offset) => {
    const to = part.firstVertex + offset;
    for (let axis = 0; axis < 3; axis++) {
      skin.positions[3 * to + axis] = positions[3 * from + axis] ?? 0;
      skin.normals[3 * to + axis] = normals?.[3 * from + axis] || 0;
    }
    if (uvs) skin.uvs.set(uvs.subarray(2 * from, 2 * from + 2), 2 * to);
    for (let lane = 0; weights && lane < weights.influences; lane++) {
      const weight = weights.weights[from * weights.influences + lane] ?? 0;
      if (weight === 0) continue;
      const joint = weights.joints[from * weights.influences + lane] ?? 0;
      if (!binds.has(joint)) binds.set(joint, skin.binds.push(readBind(drawn.mesh, joint, skin.hierarchy)) - 1);
      skin.joints[to * skin.influences + lane] = binds.get(joint) ?? 0;
      skin.weights[to * skin.influences + lane] = weight;
    }
  });
}

function nextPart(previous: Part | undefined, { mesh, call, used, triangles }: Drawn): Part {
  return {
    mesh: meshName(mesh),
    material: call.material,
    firstVertex: previous ? previous.firstVertex + previous.vertexCount : 0,
    vertexCount: used.length,
    firstIndex: previous ? previous.firstIndex + previous.indexCount : 0,
    indexCount: triangles.length,
    influenceLimit: mesh.data.optionalObject("m_skeleton")?.integer("m_nBoneWeightCount", 0) || 4,
  };
}

function readBind(mesh: Mesh, joint: number, { joints }: Hierarchy): Bind {
  const { name = `number ${joint}`, inverseBind = toMatrix(IDENTITY) } = mesh.bones[joint] ?? {};
  // After a mesh's bones, its remapping goes on with its hitboxes.
  const target = joint < mesh.boneCount ? joints[mesh.remapping[joint] ?? -1] : undefined;
  return { mesh: meshName(mesh), name, bone: target?.index ?? -1, inverseBind };
}

function meshName({ name, index }: Mesh): string {
  return name || `mesh ${index}`;
}
