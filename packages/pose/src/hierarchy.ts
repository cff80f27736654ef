import { compose, type Transform } from "./transform.js";

/** A bone as files store it. */
export interface IndexedBone {
  readonly name: string;
  /** The parent's position in the same list, before or after this bone, or −1 for a root. */
  readonly parent: number;
  /** The pose relative to the parent. */
  readonly local: Transform;
}

/** A reason why a list of bones is no hierarchy. `bone` is the name and `index` the position of the bone at fault. */
export type HierarchyFault = { readonly bone: string; readonly index: number } & (
  | { readonly kind: "parent-out-of-range"; readonly parent: number }
  | { readonly kind: "parent-cycle"; readonly cycle: readonly string[] }
  | { readonly kind: "duplicate-name"; readonly first: number }
);

type Linked = Pick<IndexedBone, "name" | "parent">;

/**
 * Lists parents out of range, each cycle once, and repeated names, in linear time. Names that differ only in case count
 * as repeated, since the engine finds bones by a hash of the lower-cased name.
 */
export function findHierarchyFaults(bones: readonly Linked[]): HierarchyFault[] {
  const faults: HierarchyFault[] = [];
  const firstByName = new Map<string, number>();
  bones.forEach(({ name: bone, parent }, index) => {
    if (parent !== -1 && bones[parent] === undefined) faults.push({ kind: "parent-out-of-range", bone, index, parent });
    const first = firstByName.get(bone.toLowerCase());
    if (first === undefined) firstByName.set(bone.toLowerCase(), index);
    else faults.push({ kind: "duplicate-name", bone, index, first });
  });
  return faults.concat(findCycles(bones));
}

function findCycles(bones: readonly Linked[]): HierarchyFault[] {
  const faults: HierarchyFault[] = [];
  const reachedFrom = new Int32Array(bones.length).fill(-1);
  for (let start = 0; start < bones.length; start++) {
    const walk: Linked[] = [];
    let index = start;
    let bone = bones[index];
    while (bone && reachedFrom[index] === -1) {
      reachedFrom[index] = start;
      walk.push(bone);
      index = bone.parent;
      bone = bones[index];
    }
    if (!bone || reachedFrom[index] !== start) continue;
    const cycle = walk.slice(walk.indexOf(bone)).map(({ name }) => name);
    faults.push({ kind: "parent-cycle", bone: bone.name, index, cycle });
  }
  return faults;
}

/** A bone with its relatives and its model-space pose resolved. */
export interface Joint {
  readonly name: string;
  /** The position in the list that the hierarchy was built from. */
  readonly index: number;
  readonly parent: Joint | undefined;
  /** In list order. */
  readonly children: readonly Joint[];
  /** The pose relative to the parent. */
  readonly local: Transform;
  /** The pose in model space. */
  readonly world: Transform;
}

/** Bones by name, without cycles or repeated names. There may be several roots. */
export interface Hierarchy {
  /** In list order. */
  readonly joints: readonly Joint[];
  readonly roots: readonly Joint[];
  /** Every joint, each before its descendants, and siblings in list order. */
  readonly depthFirst: readonly Joint[];
  /** Finds a joint by its exact name. */
  get(name: string): Joint | undefined;
  /** Finds a joint the way the engine does, ignoring case. */
  getIgnoringCase(name: string): Joint | undefined;
}

/** A hierarchy, or every reason why there is none. */
export type HierarchyResult =
  | { readonly hierarchy: Hierarchy; readonly faults?: undefined }
  | { readonly hierarchy?: undefined; readonly faults: readonly [HierarchyFault, ...HierarchyFault[]] };

interface Growing extends Joint {
  parent: Joint | undefined;
  children: Growing[];
  world: Transform;
}

/** Resolves bones listed in any order. It never throws or recurses, whatever the list holds. */
export function buildHierarchy(bones: readonly IndexedBone[]): HierarchyResult {
  const [fault, ...more] = findHierarchyFaults(bones);
  if (fault) return { faults: [fault, ...more] };
  const joints = bones.map(
    ({ name, local }, index): Growing => ({ name, index, parent: undefined, children: [], local, world: local }),
  );
  for (const joint of joints) {
    const parent = joints[bones[joint.index]?.parent ?? -1];
    joint.parent = parent;
    parent?.children.push(joint);
  }
  const roots = joints.filter((joint) => !joint.parent);
  const depthFirst = preorder(roots);
  for (const joint of depthFirst) if (joint.parent) joint.world = compose(joint.parent.world, joint.local);
  const byName = new Map(joints.map((joint) => [joint.name, joint]));
  const byFoldedName = new Map(joints.map((joint) => [joint.name.toLowerCase(), joint]));
  const getIgnoringCase = (name: string) => byFoldedName.get(name.toLowerCase());
  return { hierarchy: { joints, roots, depthFirst, get: (name) => byName.get(name), getIgnoringCase } };
}

function preorder<Node extends { readonly children: readonly Node[] }>(tops: readonly Node[]): Node[] {
  const order: Node[] = [];
  const pending = tops.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    order.push(node);
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return order;
}

/** A joint's parent, its parent's parent, and so on up to the root. */
export function ancestorsOf(joint: Joint): Joint[] {
  const ancestors: Joint[] = [];
  for (let above = joint.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

/** What an animation supplies for a joint. A joint with neither follows its parent by its own local pose. */
export interface PoseSource {
  /** A model-space pose, which wins over `local`. NM animation drives a model this way, by bone name. */
  world?(joint: Joint): Transform | undefined;
  /** A pose relative to the parent, as a clip holds for the bones of its skeleton. */
  local?(joint: Joint): Transform | undefined;
}

/** The model-space pose of every joint under an animation, in list order. */
export function poseHierarchy(hierarchy: Hierarchy, source: PoseSource): Transform[] {
  const worlds = hierarchy.joints.map((joint) => joint.world);
  for (const joint of hierarchy.depthFirst) {
    const local = source.local?.(joint) ?? joint.local;
    const parent = joint.parent && worlds[joint.parent.index];
    worlds[joint.index] = source.world?.(joint) ?? (parent ? compose(parent, local) : local);
  }
  return worlds;
}
