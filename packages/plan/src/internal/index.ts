export { areaOf, areasOf } from "../areas.js";
export type { Crash } from "../commands/crash.js";
export { crashSchema } from "../commands/crash.js";
export type { AuthorQuestion, ResourceDiff } from "../commands/diff.js";
export type { DamagedVariant, DownloadForm, DownloadSummary, OtherFile } from "../commands/download.js";
export type {
  ExplainedError,
  LogExplanation,
  ModExplanation,
  PathExplanation,
  PathProvider,
  Reason,
  Suspect,
} from "../commands/explain.js";
export type { CatalogHero, CatalogRow, DumpedBlock } from "../commands/game-files.js";
export type { FileCheck, LibraryEntry, ProfileEntry } from "../commands/library.js";
export type { ModelDiagnosis, RigReference } from "../commands/rig.js";
export type { Recovery, ShortcutKind } from "../commands/setup.js";
export type { ChangedFile, SourceFault } from "../commands/source.js";
export { describeError } from "../describe-error.js";
export { describeFault } from "../describe-fault.js";
export type { DemoReport } from "../documents.js";
export { findingsForPlayer, pickOneSkin, repairsAreInPlace } from "../for-player.js";
export { gameFaultNotes } from "../game-fault-notes.js";
export { ModmendError } from "../modmend-error.js";
export type { Advice } from "../next-step.js";
export { noteSchema } from "../note.js";
export { offeringOnline } from "../offer-online.js";
export type { Progress, TaskOptions } from "../progress.js";
export { step } from "../progress.js";
export { groupKeyOf, isOpen } from "../questions.js";
export { action, adviceOf, setOption } from "../steps.js";
export { SYMPTOM_LABELS } from "../vocabulary.js";
export {
  capitalised,
  counted,
  few,
  formatNumber,
  formatSize,
  inSentence,
  listed,
  plural,
  possessive,
} from "../words.js";
