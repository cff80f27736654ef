import type { Kv3Object, Kv3Path } from "@modmend/kv3";
import { objectsAt } from "./fields.js";

/** A range of one index buffer, drawn with one material. */
export interface DrawCall {
  /** A reference, without `_c`. */
  readonly material: string;
  /** False for lines and points. */
  readonly drawsTriangles: boolean;
  /** Added to every index. */
  readonly baseVertex: number;
  /** The end of the range of vertices that it uses. */
  readonly vertexCount: number;
  readonly startIndex: number;
  readonly indexCount: number;
  /** A position in the mesh's `indexBuffers`. */
  readonly indexBuffer: number;
  /** Positions in the mesh's `vertexBuffers`. Each holds different attributes of the same vertices. */
  readonly vertexBuffers: readonly number[];
  /** Where it is in the mesh's block. */
  readonly path: Kv3Path;
}

/** Older compilers wrote the enum's number. */
const TRIANGLES: readonly unknown[] = ["RENDER_PRIM_TRIANGLES", 5];

export function materialKey(call: Kv3Object): string {
  return call.has("m_pMaterial") && !call.has("m_material") ? "m_pMaterial" : "m_material";
}

function readDrawCall(call: Kv3Object, path: Kv3Path): DrawCall {
  const primitive = call.get("m_nPrimitiveType");
  return {
    material: call.string(materialKey(call), ""),
    drawsTriangles: primitive === undefined || ("value" in primitive && TRIANGLES.includes(primitive.value)),
    baseVertex: call.integer("m_nBaseVertex", 0),
    vertexCount: call.integer("m_nVertexCount", 0),
    startIndex: call.integer("m_nStartIndex", 0),
    indexCount: call.integer("m_nIndexCount", 0),
    indexBuffer: call.optionalObject("m_indexBuffer")?.integer("m_hBuffer", 0) ?? 0,
    vertexBuffers: objectsAt(call, "m_vertexBuffers").map((buffer) => buffer.integer("m_hBuffer", 0)),
    path,
  };
}

export function readDrawCalls(mesh: Kv3Object): DrawCall[] {
  return objectsAt(mesh, "m_sceneObjects").flatMap((scene, object) =>
    objectsAt(scene, "m_drawCalls").map((call, at) =>
      readDrawCall(call, ["m_sceneObjects", object, "m_drawCalls", at]),
    ),
  );
}
