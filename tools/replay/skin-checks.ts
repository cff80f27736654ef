// Checks a repaired skin from the stored numbers, with arithmetic of its own. Only the file parsers are shared with the
// rules: no model view, no pose library and no proof.
import { isDeepStrictEqual } from "node:util";
import { kv3ToJson } from "@modmend/kv3";
import { type Resource, readResource } from "@modmend/resource";

/** Three rows of four. */
type Matrix = readonly number[];
type Numbers = readonly number[];

interface StoredRig {
  m_boneName: string[];
  m_nParent: number[];
  m_bonePosParent: Numbers[];
  m_boneRotParent: Numbers[];
  m_boneScaleParent: number[];
}
interface StoredModel {
  m_modelSkeleton: StoredRig;
  m_remappingTable: number[];
  m_remappingTableStarts: number[];
  m_vecNmSkeletonRefs?: string[];
}
interface StoredMesh {
  m_sceneObjects: unknown;
  m_skeleton: { m_bones: { m_boneName: string; m_invBindPose: Matrix; m_flSphereRadius: number }[] };
  m_attachments: {
    key: string;
    value: { m_influenceNames: string[]; m_vInfluenceOffsets: Numbers[]; m_vInfluenceRotations: Numbers[] };
  }[];
}
interface StoredSkeleton {
  m_boneIDs: string[];
  m_parentIndices: number[];
  m_parentSpaceReferencePose: Numbers[];
}

const MAX_GAP = 0.62;
/** An author's camera is up to 5 units from the game's. The same point in the other frame is 50 or more away. */
const MAX_POINT_DISTANCE = 6;
const UNIT: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

const at = (numbers: Numbers, index: number) => numbers[index] ?? Number.NaN;
const apart = (a: Numbers, b: Numbers) => Math.hypot(...a.map((value, index) => value - at(b, index)));

function matrixOf([px = 0, py = 0, pz = 0]: Numbers, rotation: Numbers, s = 1): Matrix {
  const [x = 0, y = 0, z = 0, w = 1] = rotation.map((value) => value / Math.hypot(...rotation));
  // biome-ignore format: laid out as the matrix
  return [
    s * (1 - 2 * (y * y + z * z)), s * 2 * (x * y - z * w), s * 2 * (x * z + y * w), px,
    s * 2 * (x * y + z * w), s * (1 - 2 * (x * x + z * z)), s * 2 * (y * z - x * w), py,
    s * 2 * (x * z - y * w), s * 2 * (y * z + x * w), s * (1 - 2 * (x * x + y * y)), pz,
  ];
}

function times(a: Matrix, b: Matrix): Matrix {
  return UNIT.map((_, cell) => {
    const [row, column] = [cell - (cell % 4), cell % 4];
    const sum = at(a, row) * at(b, column) + at(a, row + 1) * at(b, 4 + column) + at(a, row + 2) * at(b, 8 + column);
    return column === 3 ? sum + at(a, row + 3) : sum;
  });
}

function apply(m: Matrix, [x = 0, y = 0, z = 0]: Numbers): Numbers {
  return [0, 4, 8].map((row) => at(m, row) * x + at(m, row + 1) * y + at(m, row + 2) * z + at(m, row + 3));
}

/** The point that an inverse bind takes to the origin: the joint, as the mesh has it. */
function jointOf(m: Matrix): Numbers {
  const square = at(m, 0) ** 2 + at(m, 1) ** 2 + at(m, 2) ** 2;
  return [0, 1, 2].map((c) => -(at(m, c) * at(m, 3) + at(m, 4 + c) * at(m, 7) + at(m, 8 + c) * at(m, 11)) / square);
}

function worlds(
  parents: Numbers,
  local: (bone: number) => Matrix,
  given?: (bone: number) => Matrix | undefined,
): Matrix[] {
  const found: Matrix[] = [];
  const world = (bone: number): Matrix => {
    if (bone < 0) return UNIT;
    found[bone] ??= given?.(bone) ?? times(world(at(parents, bone)), local(bone));
    return found[bone];
  };
  return parents.map((_, bone) => world(bone));
}

function posedRig(rig: StoredRig, animated?: ReadonlyMap<string, Matrix>): Matrix[] {
  const local = (bone: number) =>
    matrixOf(rig.m_bonePosParent[bone] ?? [], rig.m_boneRotParent[bone] ?? [], rig.m_boneScaleParent[bone]);
  return worlds(rig.m_nParent, local, (bone) => animated?.get(rig.m_boneName[bone] ?? ""));
}

const json = <T>(resource: Resource, block: string | number) => kv3ToJson(resource.kv3(block).root) as T;

/** A model's file, and its blocks as plain data. */
export function openStored(bytes: Uint8Array) {
  const resource = readResource(bytes);
  const meshes = resource.blocks
    .filter(({ kind }) => kind === "MDAT")
    .map(({ index }) => json<StoredMesh>(resource, index));
  return { resource, meshes, data: json<StoredModel>(resource, "DATA") };
}
type Stored = ReturnType<typeof openStored>;

/** The skeleton's reference pose, and two in which every bone is bent. */
export function gamePoses(bytes: Uint8Array): Map<string, Matrix>[] {
  const skeleton = json<StoredSkeleton>(readResource(bytes), "DATA");
  return [0, 0.2, -0.45].map((bend) => {
    const local = (bone: number) => {
      const pose = skeleton.m_parentSpaceReferencePose[bone] ?? [];
      const bent = matrixOf([], [bend * Math.sin(bone), bend * Math.cos(bone), bend, 1]);
      return times(matrixOf(pose, pose.slice(4), pose[3]), bent);
    };
    return new Map(
      worlds(skeleton.m_parentIndices, local).map((world, bone) => [skeleton.m_boneIDs[bone] ?? "", world]),
    );
  });
}

/** Each mesh's bones, by rig index. */
function meshBones({ meshes, data }: Stored) {
  return meshes.map(({ m_skeleton }, mesh) => {
    const start = at(data.m_remappingTableStarts, mesh);
    return new Map(m_skeleton.m_bones.map((bone, index) => [at(data.m_remappingTable, start + index), bone]));
  });
}

export function checkGeometry(before: Stored, after: Stored): string | undefined {
  const kinds = ({ resource }: Stored) => resource.blocks.map(({ kind }) => kind).join();
  if (kinds(before) !== kinds(after)) return "the blocks differ";
  for (const { kind, index } of before.resource.blocks) {
    const same = Buffer.compare(before.resource.block(index), after.resource.block(index)) === 0;
    if (!same && !["DATA", "MDAT", "RERL"].includes(kind)) return `block ${kind} changed`;
  }
  const drawn = (model: Stored) => [model.meshes.map((mesh) => mesh.m_sceneObjects), model.data.m_remappingTable];
  if (!isDeepStrictEqual(drawn(before), drawn(after))) return "what is drawn changed";
  const [old, fresh] = [before, after].map((model) => {
    const rest = posedRig(model.data.m_modelSkeleton);
    return meshBones(model).flatMap((bones) =>
      [...bones].map(([index, bone]) => ({ bone, atRest: times(rest[index] ?? [], bone.m_invBindPose) })),
    );
  });
  // At rest a bone leaves its vertices where they are stored, or at least where it put them before.
  const moved = fresh?.find(({ bone, atRest }, index) => {
    const earlier = old?.[index];
    const sameJoint = earlier && apart(jointOf(bone.m_invBindPose), jointOf(earlier.bone.m_invBindPose)) < 0.01;
    return !sameJoint || !(Math.min(apart(atRest, UNIT), apart(atRest, earlier.atRest)) < 0.02);
  });
  return moved && `bone ${moved.bone.m_boneName} moves its vertices at rest`;
}

/** The widest that a joint opens: how far apart a bone and its parent put the point between them. */
export function widestGap(model: Stored, poses: readonly ReadonlyMap<string, Matrix>[]): number {
  const rig = model.data.m_modelSkeleton;
  const meshes = meshBones(model);
  let widest = 0;
  for (const pose of poses) {
    const posed = posedRig(rig, pose);
    for (const bones of meshes) {
      for (const [index, { m_invBindPose, m_flSphereRadius }] of bones) {
        const above = at(rig.m_nParent, index);
        const parent = bones.get(above);
        if (!parent?.m_flSphereRadius || !m_flSphereRadius) continue;
        const joint = jointOf(m_invBindPose);
        const own = apply(posed[index] ?? [], apply(m_invBindPose, joint));
        widest = Math.max(widest, apart(own, apply(posed[above] ?? [], apply(parent.m_invBindPose, joint))));
      }
    }
  }
  return widest;
}

export function checkGap(gap: number): string | undefined {
  return gap <= MAX_GAP ? undefined : `a joint opens by ${gap.toFixed(2)} units`;
}

/** Every root point of every mesh is where the game's is, and the camera's own points look the same way. */
export function checkCamera(model: Stored, game: Stored): string | undefined {
  const onRoot = (mesh: StoredMesh | undefined) =>
    new Map(
      mesh?.m_attachments.flatMap(({ key, value }) =>
        value.m_influenceNames[0] === "root_motion" ? [[key, value]] : [],
      ),
    );
  const expected = onRoot(game.meshes[0]);
  for (const points of model.meshes.map(onRoot)) {
    for (const [name, wanted] of expected) {
      const [point, isCamera] = [points.get(name), /^(near|far|gunaim)_|_pivot$/.test(name)];
      if (!point && isCamera) return `${name} is missing`;
      if (!point) continue;
      const distance = apart(point.m_vInfluenceOffsets[0] ?? [], wanted.m_vInfluenceOffsets[0] ?? []);
      const [a = [], b = []] = [point, wanted].map((it) => matrixOf([], it.m_vInfluenceRotations[0] ?? []));
      if (!(distance <= MAX_POINT_DISTANCE) || (isCamera && !(apart(a, b) < 0.001)))
        return `${name} is in the wrong frame`;
    }
  }
  return undefined;
}

/** A model at a new path draws nothing that is missing, and does not name itself. */
export function checkMoved({ resource }: Stored, path: string, exists: (path: string) => boolean): string | undefined {
  const names = resource.references().map(({ name }) => `${name}_c`);
  const fatal = names.find((name) => name === path || (name.endsWith(".vmat_c") && !exists(name)));
  return fatal && `it was moved although it names ${fatal}`;
}
