import { FormatError } from "@modmend/binary";
import type { MeshBuffer } from "./buffers.js";
import type { DrawCall } from "./draw-calls.js";
import type { MeshGeometry } from "./mesh.js";

/** Every index of an index buffer, widened to 32 bits. */
export function readIndices(buffer: MeshBuffer): Uint32Array {
  return readIndexRange(buffer, 0, buffer.count);
}

function readIndexRange(buffer: MeshBuffer, start: number, count: number): Uint32Array {
  const bytes = buffer.bytes().subarray(start * buffer.stride);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const indices = new Uint32Array(count);
  if (buffer.stride === 2) for (let at = 0; at < count; at++) indices[at] = view.getUint16(at * 2, true);
  else for (let at = 0; at < count; at++) indices[at] = view.getUint32(at * 4, true);
  return indices;
}

/**
 * The vertex numbers that a draw call reads, three a triangle, with front faces counter-clockwise. Each is checked to
 * lie inside the call's vertex buffers. A call that draws lines or points has no triangles.
 */
export function readTriangles(mesh: MeshGeometry, call: DrawCall): Uint32Array {
  if (!call.drawsTriangles) return new Uint32Array(0);
  const fault = (what: string) =>
    new FormatError("bad-draw-call", { file: mesh.file, reason: `a draw call of mesh ${mesh.index} ${what}` });
  const buffer = mesh.indexBuffers[call.indexBuffer];
  if (!buffer) throw fault(`uses index buffer ${call.indexBuffer}, and the mesh has ${mesh.indexBuffers.length}`);
  const { startIndex, indexCount, baseVertex } = call;
  if (!(startIndex >= 0 && indexCount >= 0 && startIndex + indexCount <= buffer.count && indexCount % 3 === 0)) {
    throw fault(`reads ${indexCount} indices from ${startIndex}, which are not whole triangles among ${buffer.count}`);
  }
  const vertices = call.vertexBuffers.reduce(
    (fewest, handle) => Math.min(fewest, mesh.vertexBuffers[handle]?.count ?? 0),
    call.vertexBuffers.length > 0 ? Number.POSITIVE_INFINITY : 0,
  );
  const indices = readIndexRange(buffer, startIndex, indexCount);
  for (let at = 0; at < indexCount; at++) {
    const vertex = (indices[at] as number) + baseVertex;
    if (!(vertex >= 0 && vertex < vertices)) throw fault(`uses vertex ${vertex}, and its buffers have ${vertices}`);
    indices[at] = vertex;
  }
  return indices;
}
