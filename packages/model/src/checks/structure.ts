import { groupBy } from "@modmend/binary/internal";
import type { HierarchyFault } from "@modmend/pose";
import { findHierarchyFaults } from "@modmend/pose";
import { isFiniteTransform } from "@modmend/pose/internal";
import type { Attachment, Mesh, Model, Remapping } from "@modmend/resource/model";
import type { Report, Verdict } from "@modmend/rule";
import { nearestNames, report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { isFiniteInfluence, isPortrait } from "../camera/points.js";

const remedy = "Recompile the model. If that does not help, correct its source.";
/** One broken export can repeat a fault thousands of times. */
const MAX_FAULTS_PER_CODE = 20;

export const STRUCTURE_CODES = {
  "parent-out-of-range": { message: "Bone {bone} has parent {found}, which is not a bone.", remedy, severity: "error" },
  "parent-cycle": { message: "Bone {bone} is its own ancestor: {cycle}.", remedy, severity: "error" },
  "duplicate-bone": {
    message: "The name {bone} is used by two bones, ignoring case.",
    remedy: "Rename one of them and recompile.",
    severity: "error",
  },
  "pose-not-finite": {
    message: "The pose of bone {bone} holds a number that is not finite.",
    remedy,
    severity: "error",
  },
  "remapping-start": {
    message: "The remapping of mesh {place} starts at {found}; it must be from {least} to {limit}.",
    remedy,
    severity: "error",
  },
  "remapping-index": {
    message: "Remapping entry {place} is {found}, but the rig has {limit} bones.",
    remedy,
    severity: "error",
  },
  "remapping-short": {
    message: "Mesh {place} has {expected} bones, but only {found} remapping entries.",
    remedy,
    severity: "error",
  },
  "attachment-bone": {
    message: 'Attachment {place} follows "{bone}", which is not a bone of the rig.',
    remedy: "Attach it to an existing bone, or remove it, and recompile.",
    severity: "error",
  },
  "attachment-influences": {
    message: "Attachment {place} says it has {found} influences, but holds {expected}.",
    remedy,
    severity: "error",
  },
  "attachment-not-finite": {
    message: "Attachment {place} holds a number that is not finite.",
    remedy,
    severity: "error",
  },
  "hitbox-bone": {
    message: 'Hitbox {place} follows "{bone}", which is not a bone of the rig.',
    remedy: "Attach it to an existing bone, or remove it, and recompile.",
    severity: "error",
  },
  "unused-unreadable": {
    message: "The model cannot be read, but nothing loads it: {reason}.",
    remedy: "Remove it from the mod.",
    severity: "info",
  },
} as const satisfies Record<string, CodeDefinition>;

function hierarchyReport(fault: HierarchyFault): Report {
  const { bone } = fault;
  if (fault.kind === "parent-out-of-range") return report(fault.kind, { bone, found: fault.parent });
  return fault.kind === "parent-cycle"
    ? report(fault.kind, { bone, cycle: fault.cycle.slice(0, 8) })
    : report("duplicate-bone", { bone });
}

function startFault({ table, starts }: Remapping): Report | undefined {
  const mesh = starts.findIndex((start, at) => !(start >= (starts[at - 1] ?? 0) && start <= table.length));
  const values = { place: String(mesh), found: starts[mesh], least: starts[mesh - 1] ?? 0, limit: table.length };
  return mesh < 0 ? undefined : report("remapping-start", values);
}

/** Morphs have their entries between those of a mesh's bones and its hitboxes, and those do not index the rig. */
function morphEntries({ remapping, boneCount, hitboxSets, hasMorphs }: Mesh): [start: number, end: number] {
  const hitboxes = hitboxSets.reduce((count, set) => count + set.hitboxes.length, 0);
  return [boneCount, hasMorphs ? remapping.length - hitboxes : boneCount];
}

function* remappingFaults({ remapping, rig, meshes, external }: Model): Iterable<Report> {
  const misplaced = startFault(remapping);
  if (misplaced) return yield misplaced;
  if (remapping.table.length === 0) return;
  function* check(entries: readonly number[], first: number, [bones, morphsEnd] = [0, 0]) {
    for (let at = 0; at < entries.length; at++) {
      const found = entries[at] as number;
      // A hitbox that follows no bone takes −1.
      const needsBone = at < bones || (at >= morphsEnd && found !== -1);
      if (needsBone && !rig[found])
        yield report("remapping-index", { place: String(first + at), found, limit: rig.length });
    }
  }
  // Without its mesh, nothing says which entries of an external mesh are bones.
  if (meshes.length === 0 && external.meshes.length === 0) yield* check(remapping.table, 0);
  for (const mesh of meshes) {
    const [found, expected] = [mesh.remapping.length, mesh.boneCount];
    if (found < expected) yield report("remapping-short", { place: mesh.name, found, expected });
    yield* check(mesh.remapping, remapping.starts[mesh.index] ?? 0, morphEntries(mesh));
  }
}

function* attachmentFaults({ name: place, influenceCount, influences }: Attachment, bones: ReadonlySet<string>) {
  const values = isPortrait(place) ? { place, harmless: true } : { place };
  if (influenceCount !== influences.length) {
    yield report("attachment-influences", { ...values, found: influenceCount, expected: influences.length });
  }
  if (!influences.every(isFiniteInfluence)) yield report("attachment-not-finite", values);
  for (const { bone, rootRelative } of influences) {
    if (!rootRelative && !bones.has(bone.toLowerCase())) yield report("attachment-bone", { ...values, bone });
  }
}

/** A mesh lists only some of the bones, so its attachments and hitboxes are checked against the whole rig. */
function* meshFaults(mesh: Mesh, previous: Mesh | undefined, bones: ReadonlySet<string>): Iterable<Report> {
  const { attachments, hitboxSets } = mesh;
  if (attachments === previous?.attachments && hitboxSets === previous.hitboxSets) return;
  for (const attachment of attachments) yield* attachmentFaults(attachment, bones);
  for (const { name, bone } of hitboxSets.flatMap(({ hitboxes }) => hitboxes)) {
    if (bone !== "" && !bones.has(bone.toLowerCase())) yield report("hitbox-bone", { place: name, bone });
  }
}

// A model is inspected before and after its repairs, and most of those leave the rig alone.
const inspectedRigs = new WeakMap<Model["rig"], { faults: readonly Report[]; bones: ReadonlySet<string> }>();

function inspectRig(rig: Model["rig"]) {
  const inspected = inspectedRigs.get(rig) ?? {
    faults: [
      ...findHierarchyFaults(rig).map(hierarchyReport),
      ...rig
        .filter(({ local }) => !isFiniteTransform(local))
        .map(({ name }) => report("pose-not-finite", { bone: name })),
    ],
    bones: new Set(rig.map(({ name }) => name.toLowerCase())),
  };
  inspectedRigs.set(rig, inspected);
  return inspected;
}

function* allFaults(model: Model): Iterable<Report> {
  const { faults, bones } = inspectRig(model.rig);
  yield* faults;
  yield* remappingFaults(model);
  for (const [at, mesh] of model.meshes.entries()) yield* meshFaults(mesh, model.meshes[at - 1], bones);
}

/** The same fault in two models, or in two meshes of one, has the same key. */
function faultKey({ code, values }: Report): string {
  return JSON.stringify([code, values.place, values.bone, values.found]);
}

/** Lists where a model's rig, remapping, attachments and hitboxes disagree, each fault once. It reads no vertex. */
export function findStructureFaults(model: Model): Report[] {
  const byCode = groupBy(allFaults(model), ({ code, values }) => `${code} ${values.harmless}`);
  const names = model.rig.map(({ name }) => name);
  return [...byCode.values()]
    .flatMap((faults) => [...new Map(faults.map((it) => [faultKey(it), it])).values()].slice(0, MAX_FAULTS_PER_CODE))
    .map(({ code, values }) => {
      const misnamed = code === "attachment-bone" || code === "hitbox-bone";
      return report(code, misnamed ? { ...values, nearest: nearestNames(String(values.bone), names) } : values);
    });
}

/** What decides how much a model's structural faults matter. */
export interface StructureEvidence {
  /** What is wrong with its structure. */
  readonly faults: readonly Report[];
  /** Those of the game's own model at that path. */
  readonly gameFaults?: readonly Report[] | undefined;
  /** True when nothing can make the game load this model. */
  readonly unloaded?: boolean | undefined;
}

/** Reports a model's faults. One that the game's own model has too, or that is never loaded, is only `info`. */
export function judgeModelStructure({ faults, gameFaults = [], unloaded }: StructureEvidence): Verdict {
  const inherited = new Set(gameFaults.map(faultKey));
  const findings = faults.map((fault) =>
    unloaded || inherited.has(faultKey(fault)) ? report(fault.code, { ...fault.values, harmless: true }) : fault,
  );
  return { findings };
}
