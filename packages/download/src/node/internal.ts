export type { ArchiveFault } from "./extractor.js";
export { Scratch } from "./scratch.js";
export { filesOnDisk, walkFolder } from "./walk-folder.js";
