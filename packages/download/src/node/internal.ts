export type { ArchiveFault } from "./extractor.js";
export { holdsSources, isBesideSource, modsInFolder } from "./folder-contents.js";
export { Scratch } from "./scratch.js";
export { filesOnDisk, walkFolder } from "./walk-folder.js";
