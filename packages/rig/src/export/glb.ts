import type { Document, GLTF, Skin as GltfSkin, Node, TypedArray } from "@gltf-transform/core";
import { FormatError } from "@modmend/binary";
import type { Vec3 } from "@modmend/pose";
import { magnitude, normalizeQuat, scaled } from "@modmend/pose/internal";
import type { Resource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import { readSkin } from "../skin/read-skin.js";
import { type Part, pointAt, type Skin } from "../skin/skin.js";
import { inverseBindsOf, type RenderWeights, toRenderWeights } from "./render-weights.js";

const METRES_PER_INCH = 0.0254;

// The game has X forward, Y left and Z up; glTF has Z forward, X left and Y up. Turning the data, and not a root node,
// gives Blender an armature with no rotation or scale left to apply.
const turned = ([x, y, z]: Vec3): [number, number, number] => [y, z, x];
const placed = (point: Vec3) => turned(scaled(point, METRES_PER_INCH));

/**
 * Writes a `.vmdl_c` as a binary glTF file for Blender: LOD 0 with its rig, weights and material names, in metres and
 * Y-up. It is for inspection, and has no textures, UVs, morphs or animation. Throws as {@link diagnoseRig} does.
 */
export async function exportGlb(resource: Resource): Promise<Uint8Array> {
  const skin = readSkin(readModel(resource));
  if (skin.parts.length === 0)
    throw new FormatError("no-mesh", { file: resource.file, reason: "it has no embedded mesh to export" });
  const { Document, WebIO } = await import("@gltf-transform/core");
  const document = new Document();
  document.getRoot().getAsset().generator = "modmend";
  document.createBuffer();
  const armature = document.createNode("Armature");
  const scene = document.createScene().addChild(armature);
  const joints = skin.binds.some(({ bone }) => bone >= 0) ? addRig(document, skin, armature) : undefined;
  const weights = joints && toRenderWeights(skin);
  for (const name of new Set(skin.parts.map(({ mesh }) => mesh))) {
    const mesh = document.createMesh(name);
    for (const part of skin.parts)
      if (part.mesh === name) mesh.addPrimitive(primitiveOf(document, skin, part, weights));
    scene.addChild(
      document
        .createNode(name)
        .setMesh(mesh)
        .setSkin(joints ?? null),
    );
  }
  document.getRoot().setDefaultScene(scene);
  return new WebIO().writeBinary(document);
}

function addRig(document: Document, skin: Skin, armature: Node): GltfSkin {
  const rig = document.createSkin("Armature");
  const nodes = skin.hierarchy.joints.map(({ name, local: { position, rotation, scale } }) => {
    const [x, y, z, w] = normalizeQuat(rotation);
    return document
      .createNode(name)
      .setTranslation(placed(position))
      .setRotation([y, z, x, w])
      .setScale([scale, scale, scale]);
  });
  for (const [index, node] of nodes.entries()) {
    rig.addJoint(node);
    (nodes[skin.hierarchy.joints[index]?.parent?.index ?? -1] ?? armature).addChild(node);
  }
  const columns = inverseBindsOf(skin).flatMap((matrix) => {
    const column = (at: number): Vec3 => [matrix[at] ?? 0, matrix[4 + at] ?? 0, matrix[8 + at] ?? 0];
    return [...turned(column(1)), 0, ...turned(column(2)), 0, ...turned(column(0)), 0, ...placed(column(3)), 1];
  });
  return rig.setInverseBindMatrices(accessor(document, "MAT4", Float32Array.from(columns)));
}

function primitiveOf(document: Document, skin: Skin, part: Part, weights: RenderWeights | undefined) {
  const { firstVertex, vertexCount, firstIndex, indexCount } = part;
  const vectors = (source: Float32Array, convert: (vector: Vec3) => Vec3) => {
    const values = new Float32Array(3 * vertexCount);
    for (let vertex = 0; vertex < vertexCount; vertex++)
      values.set(convert(pointAt(source, firstVertex + vertex)), 3 * vertex);
    return values;
  };
  const material = document
    .getRoot()
    .listMaterials()
    .find((each) => each.getName() === part.material);
  const indices = skin.triangles.slice(firstIndex, firstIndex + indexCount).map((vertex) => vertex - firstVertex);
  const primitive = document
    .createPrimitive()
    .setMaterial(material ?? document.createMaterial(part.material).setMetallicFactor(0))
    .setIndices(accessor(document, "SCALAR", indices))
    .setAttribute("POSITION", accessor(document, "VEC3", vectors(skin.positions, placed)));
  // glTF allows only unit normals.
  const normals = vectors(skin.normals, (normal) => turned(scaled(normal, 1 / magnitude(normal))));
  if (normals.every(Number.isFinite)) primitive.setAttribute("NORMAL", accessor(document, "VEC3", normals));
  if (!weights) return primitive;
  const range = [4 * firstVertex, 4 * (firstVertex + vertexCount)] as const;
  return primitive
    .setAttribute("JOINTS_0", accessor(document, "VEC4", weights.joints.slice(...range)))
    .setAttribute("WEIGHTS_0", accessor(document, "VEC4", weights.weights.slice(...range)));
}

function accessor(document: Document, type: GLTF.AccessorType, values: TypedArray) {
  return document.createAccessor().setType(type).setArray(values);
}
