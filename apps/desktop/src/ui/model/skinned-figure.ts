import * as three from "three";
import type { SentModel } from "../../api/results.js";

type Local = SentModel["bones"][number]["local"];

/** The colours of the diagnosis, from a sound vertex to one past a limit. They also grow darker, for any eyesight. */
const SCALE = ["#cfd8d4", "#f0b13c", "#b3202c"].map((colour) => new three.Color(colour));
const BONE_COLOUR = "#0fa383";
const CAMERA_COLOUR = "#4d7cf5";

/** One model in the view. */
export interface Figure {
  readonly root: three.Group;
  /** The mesh at rest, or the bones of a model that has none. */
  readonly bounds: three.Box3;
  /** `position` is 0 at rest, 1 at the first pose, and so on; in between it blends. */
  setPose(position: number): void;
  setLayers(layers: Layers): void;
}

/** A material's colours. */
export interface Paint {
  map: three.Texture;
  tint: three.Color;
}

/** What is drawn. */
export type Layers = Record<"mesh" | "textures" | "bones" | "cameras" | "diagnosis", boolean>;

export function buildFigure(model: SentModel, paints: ReadonlyMap<string, Paint>): Figure {
  const root = new three.Group();
  const bones = model.bones.map(() => new three.Bone());
  for (const [index, bone] of bones.entries()) (bones[model.bones[index]?.parent ?? -1] ?? root).add(bone);

  const geometry = buildGeometry(model);
  const look = { roughness: 0.75, side: three.DoubleSide, flatShading: !geometry.hasAttribute("normal") };
  const materials = model.parts.map(() => new three.MeshStandardMaterial(look));
  for (const [index, { start, count }] of model.parts.entries()) geometry.addGroup(start, count, index);
  const mesh = bones.length > 0 ? new three.SkinnedMesh(geometry, materials) : new three.Mesh(geometry, materials);
  if (mesh instanceof three.SkinnedMesh) {
    const inverses = model.bones.map(({ inverseBind }) =>
      new three.Matrix4().fromArray([...inverseBind, 0, 0, 0, 1]).transpose(),
    );
    mesh.bind(new three.Skeleton(bones, inverses), new three.Matrix4());
  }
  mesh.frustumCulled = false;
  const skeleton = new three.SkeletonHelper(root);
  skeleton.setColors(new three.Color(BONE_COLOUR), new three.Color(BONE_COLOUR));
  skeleton.frustumCulled = false;
  const joints = new three.Points(
    skeleton.geometry,
    new three.PointsMaterial({
      color: BONE_COLOUR,
      size: 4,
      sizeAttenuation: false,
      depthTest: false,
      transparent: true,
    }),
  );
  joints.frustumCulled = false;
  skeleton.add(joints);

  geometry.computeBoundingBox();
  const bounds = geometry.boundingBox?.clone() ?? new three.Box3();
  if (bounds.isEmpty()) bounds.setFromArray(model.bones.flatMap(({ world }) => world.position));
  const cameras = cameraMarks(model, bounds.getSize(new three.Vector3()).length() || 80);

  root.add(mesh, skeleton, cameras);

  const poses = [model.bones.map(({ local }) => local), ...model.poses.map(({ locals }) => locals)];
  return {
    root,
    bounds,
    setPose(position) {
      const at = Math.min(position, poses.length - 1);
      const [from, to] = [poses[Math.floor(at)], poses[Math.ceil(at)]];
      for (const [index, bone] of bones.entries()) blend(bone, from?.[index], to?.[index], at % 1);
    },
    setLayers(layers) {
      mesh.visible = layers.mesh;
      skeleton.visible = layers.bones;
      cameras.visible = layers.cameras;
      for (const [index, material] of materials.entries()) {
        const paint = layers.textures && !layers.diagnosis ? paints.get(model.parts[index]?.material ?? "") : undefined;
        material.vertexColors = layers.diagnosis;
        material.map = paint?.map ?? null;
        material.color.set(paint?.tint ?? (layers.diagnosis ? "#ffffff" : "#d9cdb8"));
        material.needsUpdate = true;
      }
    },
  };
}

function buildGeometry({
  positions,
  normals,
  uvs,
  indices,
  joints,
  weights,
  diagnosis,
}: SentModel): three.BufferGeometry {
  const geometry = new three.BufferGeometry();
  geometry.setIndex(new three.BufferAttribute(new Uint32Array(decode(indices)), 1));
  geometry.setAttribute("position", new three.BufferAttribute(new Float32Array(decode(positions)), 3));
  geometry.setAttribute("uv", new three.BufferAttribute(new Float32Array(decode(uvs)), 2));
  geometry.setAttribute("skinIndex", new three.BufferAttribute(new Uint16Array(decode(joints)), 4));
  geometry.setAttribute("skinWeight", new three.BufferAttribute(new Float32Array(decode(weights)), 4));
  const stored = new Float32Array(decode(normals));
  if (stored.some((value) => value !== 0)) geometry.setAttribute("normal", new three.BufferAttribute(stored, 3));

  const scores = new Float32Array(decode(diagnosis.vertexScores));
  const colours = new Float32Array(3 * scores.length);
  const colour = new three.Color();
  for (const [vertex, score] of scores.entries()) {
    const [low = colour, high = colour] = score < 0.5 ? SCALE : SCALE.slice(1);
    colour.lerpColors(low, high, score < 0.5 ? 2 * score : 2 * score - 1).toArray(colours, 3 * vertex);
  }
  return geometry.setAttribute("color", new three.BufferAttribute(colours, 3));
}

/** The others are for aiming straight up or down, and lie by the floor or far overhead in a sound model too. */
const LEVEL_AIM = /_00$|_pivot$/;

/** A ball at each camera point for level aim, with a cone along the way that it looks. */
function cameraMarks({ cameraPoints }: SentModel, size: number): three.Group {
  const paint = new three.MeshBasicMaterial({ color: CAMERA_COLOUR, depthTest: false, transparent: true });
  const ball = new three.SphereGeometry(size / 95, 12, 8);
  const cone = new three.ConeGeometry(size / 130, size / 12, 8).translate(0, size / 24, 0).rotateZ(-Math.PI / 2);
  const marks = new three.Group();
  for (const { position, rotation } of cameraPoints.filter(({ name }) => LEVEL_AIM.test(name))) {
    const mark = new three.Mesh(ball, paint).add(new three.Mesh(cone, paint));
    mark.position.fromArray(position);
    mark.quaternion.fromArray(rotation);
    marks.add(mark);
  }
  return marks;
}

function blend(bone: three.Bone, from: Local | undefined, to: Local | undefined, share: number): void {
  if (!from || !to) return;
  bone.position.fromArray(from.position).lerp(new three.Vector3().fromArray(to.position), share);
  bone.quaternion.fromArray(from.rotation).slerp(new three.Quaternion().fromArray(to.rotation), share);
  bone.scale.setScalar(three.MathUtils.lerp(from.scale, to.scale, share));
}

function decode(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes.buffer;
}
