export type { BaselineState } from "./baseline/locate.js";
export { type Baseline, type BaselineEvidence, matchBaseline } from "./baseline/match.js";
export { decodeFingerprint, encodeFingerprint } from "./codec/fingerprint-text.js";
export { countUndone, type Edit, type EditSet, listEdits, narrowEdits, type UndoneChanges } from "./edits.js";
export {
  type Fingerprint,
  forEachDifference,
  formatTreePath,
  isUnchanged,
  type NodeKind,
  type TreePath,
} from "./fingerprint.js";
export { freezeEdits, thawEdits } from "./freeze.js";
export {
  combineHistories,
  createSeries,
  type EngineEnums,
  emptyHistory,
  type History,
  type HistoryAdapter,
  type ModelBinding,
  type ModelBindings,
  type Series,
  type Snapshot,
  type Version,
  versionAt,
} from "./history.js";
export { type Conflict, type MergePolicy, type StrandedEdit, VANILLA } from "./merge/contest.js";
export { type Merge, type ModEdits, mergeEdits } from "./merge/merge.js";
export { type PlainTree, plainTree } from "./plain-tree.js";
export { fingerprint, type LeafValue, type TreeAdapter, type TreeFolder } from "./tree-adapter.js";
