import { FormatError } from "@modmend/binary";
import { halfToFloat } from "../half-float.js";
import type { MeshBuffer, VertexAttribute } from "./buffers.js";

/** The bones that move each vertex. Vertex `v` owns entries `v × influences` up to `(v + 1) × influences`. */
export interface SkinWeights {
  /** Entries per vertex: 1, 2, 4 or 8. */
  readonly influences: number;
  /** Positions in the mesh's own bone list; the mesh's `remapping` turns them into rig indices. */
  readonly joints: Uint16Array;
  /** From 0 to 1. An unused entry has weight 0. */
  readonly weights: Float32Array;
}

const FLOAT3 = 6;
const UNORM8X4 = 28;
const UINT32 = 42;

/** Lanes per vertex and bytes per lane, by format. The engine uses formats 11, 12 and 4 for eight narrower lanes. */
type Lanes = Readonly<Record<number, readonly [count: number, width: 1 | 2]>>;
const JOINT_LANES: Lanes = { 30: [4, 1], 14: [4, 2], 38: [2, 2], 12: [8, 1], 4: [8, 2] };
const WEIGHT_LANES: Lanes = { 28: [4, 1], 35: [2, 2], 11: [8, 1] };

function findAttribute(buffer: MeshBuffer, ...semantics: string[]): VertexAttribute | undefined {
  return buffer.attributes.find(({ semantic }) => semantics.includes(semantic));
}

function unsupported({ file }: MeshBuffer, { semantic, format }: VertexAttribute): FormatError {
  const reason = `vertex attribute ${semantic} has DXGI format ${format}, which cannot be read`;
  return new FormatError("unsupported-vertex-format", { file, reason });
}

/** A view whose first byte is the attribute of the first vertex. */
function viewAttribute(buffer: MeshBuffer, { semantic, offset }: VertexAttribute, size: number): DataView {
  if (!(offset >= 0 && offset + size <= buffer.stride)) {
    const reason = `vertex attribute ${semantic} ends at byte ${offset + size} of a ${buffer.stride}-byte vertex`;
    throw new FormatError("bad-buffer", { file: buffer.file, reason });
  }
  const bytes = buffer.bytes().subarray(offset);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function readFloat3(buffer: MeshBuffer, attribute: VertexAttribute): Float32Array {
  const view = viewAttribute(buffer, attribute, 12);
  const values = new Float32Array(buffer.count * 3);
  for (let at = 0, source = 0; at < values.length; at += 3, source += buffer.stride) {
    values[at] = view.getFloat32(source, true);
    values[at + 1] = view.getFloat32(source + 4, true);
    values[at + 2] = view.getFloat32(source + 8, true);
  }
  return values;
}

/** Model-space positions, three numbers a vertex; `undefined` for a buffer that holds none. */
export function readPositions(buffer: MeshBuffer): Float32Array | undefined {
  const attribute = findAttribute(buffer, "POSITION");
  if (!attribute) return undefined;
  if (attribute.format !== FLOAT3) throw unsupported(buffer, attribute);
  return readFloat3(buffer, attribute);
}

/** Bytes per coordinate and how to read one, by format. */
const COORDINATES: Readonly<Record<number, readonly [width: number, read: (view: DataView, at: number) => number]>> = {
  16: [4, (view, at) => view.getFloat32(at, true)],
  34: [2, (view, at) => halfToFloat(view.getUint16(at, true))],
  35: [2, (view, at) => view.getUint16(at, true) / 65_535],
  37: [2, (view, at) => view.getInt16(at, true) / 32_767],
};

/** The first texture coordinates, two numbers a vertex, from the top left; `undefined` without any that can be read. */
export function readTextureCoordinates(buffer: MeshBuffer): Float32Array | undefined {
  const attribute = buffer.attributes.find(({ semantic, semanticIndex }) => semantic === "TEXCOORD" && !semanticIndex);
  const layout = attribute && COORDINATES[attribute.format];
  if (!layout) return undefined;
  const [width, read] = layout;
  const view = viewAttribute(buffer, attribute, 2 * width);
  return new Float32Array(2 * buffer.count).map((_, at) => read(view, (at >> 1) * buffer.stride + (at & 1) * width));
}

function storeUnit(normals: Float32Array, at: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  normals[at] = x / length;
  normals[at + 1] = y / length;
  normals[at + 2] = z / length;
}

/** The top twenty bits are a point on an unfolded octahedron. The rest is the tangent. */
function unpackOctahedral(normals: Float32Array, at: number, word: number): void {
  const x = ((word >>> 12) & 1023) / 511.5 - 1;
  const y = (word >>> 22) / 511.5 - 1;
  const z = 1 - Math.abs(x) - Math.abs(y);
  const fold = Math.max(0, -z);
  storeUnit(normals, at, x >= 0 ? x - fold : x + fold, y >= 0 ? y - fold : y + fold, z);
}

/** The older packing: a byte each for x and y, folded at 128 and again at 64. Those folds carry the three signs. */
function unpackFolded(normals: Float32Array, at: number, word: number): void {
  const unfold = (byte: number) => (byte < 128 ? 127 - byte : byte - 128) - 64;
  const magnitude = (value: number) => (value < 0 ? -value - 1 : value) / 63;
  const [first, second] = [unfold(word & 255), unfold((word >>> 8) & 255)];
  const [x, y] = [magnitude(first), magnitude(second)];
  const z = 1 - x - y;
  storeUnit(normals, at, first < 0 ? -x : x, second < 0 ? -y : y, (word & 255) < 128 ? -z : z);
}

/** Model-space normals, three numbers a vertex; `undefined` for a buffer that holds none. */
export function readNormals(buffer: MeshBuffer): Float32Array | undefined {
  const attribute = findAttribute(buffer, "NORMAL");
  if (!attribute) return undefined;
  if (attribute.format === FLOAT3) return readFloat3(buffer, attribute);
  if (attribute.format !== UINT32 && attribute.format !== UNORM8X4) throw unsupported(buffer, attribute);
  const unpack = attribute.format === UINT32 ? unpackOctahedral : unpackFolded;
  const view = viewAttribute(buffer, attribute, 4);
  const normals = new Float32Array(buffer.count * 3);
  for (let vertex = 0; vertex < buffer.count; vertex++) {
    unpack(normals, vertex * 3, view.getUint32(vertex * buffer.stride, true));
  }
  return normals;
}

function lanesOf(buffer: MeshBuffer, attribute: VertexAttribute, formats: Lanes) {
  const layout = formats[attribute.format];
  if (!layout) throw unsupported(buffer, attribute);
  const [count, width] = layout;
  return { count, width, view: viewAttribute(buffer, attribute, count * width) };
}

function copyLanes(
  { count, stride }: MeshBuffer,
  { view, width }: ReturnType<typeof lanesOf>,
  target: Uint16Array | Float32Array,
  unit: number,
): void {
  const influences = target.length / count;
  for (let vertex = 0, at = 0; vertex < count; vertex++) {
    for (let lane = 0; lane < influences; lane++) {
      const source = vertex * stride + lane * width;
      target[at++] = (width === 1 ? view.getUint8(source) : view.getUint16(source, true)) * unit;
    }
  }
}

/** Skin weights; `undefined` for a buffer without bone indices. With no weights, the first bone has weight 1. */
export function readWeights(buffer: MeshBuffer): SkinWeights | undefined {
  const jointAttribute = findAttribute(buffer, "BLENDINDICES");
  if (!jointAttribute) return undefined;
  const jointLanes = lanesOf(buffer, jointAttribute, JOINT_LANES);
  const weightAttribute = findAttribute(buffer, "BLENDWEIGHT", "BLENDWEIGHTS");
  const weightLanes = weightAttribute && lanesOf(buffer, weightAttribute, WEIGHT_LANES);
  const influences = Math.min(jointLanes.count, weightLanes?.count ?? 1);
  const joints = new Uint16Array(buffer.count * influences);
  const weights = new Float32Array(joints.length);
  copyLanes(buffer, jointLanes, joints, 1);
  if (weightLanes) copyLanes(buffer, weightLanes, weights, weightLanes.width === 1 ? 1 / 255 : 1 / 65535);
  else weights.fill(1);
  return { influences, joints, weights };
}
