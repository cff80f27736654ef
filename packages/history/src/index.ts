export type { Period } from "./baseline/gaps.js";
export { type Baseline, type BaselineEvidence, matchBaseline } from "./baseline/match.js";
export { decodeFingerprint, encodeFingerprint } from "./codec/fingerprint-text.js";
export { countUndone, type Edit, type EditSet, listEdits, narrowEdits, type UndoneChanges } from "./edits.js";
export { type Fingerprint, forEachDifference, isUnchanged } from "./fingerprint.js";
export { fingerprint } from "./fingerprint-builder.js";
export { freezeEdits, thawEdits } from "./freeze.js";
export {
  createSeries,
  emptyHistory,
  type History,
  type HistoryAdapter,
  type Series,
  type Version,
  versionAt,
} from "./history.js";
export type { MergePolicy } from "./merge/contest.js";
export { type Merge, type ModEdits, mergeEdits } from "./merge/merge.js";
export type { Naming } from "./namings/namings.js";
export { type PlainTree, plainTree } from "./plain-tree.js";
export { areNeighbours } from "./span.js";
export type { TreeAdapter } from "./tree-adapter.js";
