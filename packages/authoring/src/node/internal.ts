export type { DiffFileOptions } from "./diff-file.js";
export { diffOnDisk } from "./diff-file.js";
export { dumpFile } from "./dump-file.js";
export type { ExportOptions } from "./export-mod.js";
export { exportCopy } from "./export-mod.js";
export type { ExtractOptions } from "./extract.js";
export { extractFiles } from "./extract.js";
export type { RigFileOptions } from "./rig.js";
export { diagnoseModels } from "./rig.js";
