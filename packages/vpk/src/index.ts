export type { UnreadableEntry, Vpk, VpkCheck, VpkVerification } from "./archive.js";
export { DIRECTORY_ARCHIVE, type VpkEntry } from "./entry.js";
export type { VpkHeader } from "./header.js";
export { VPK_LIMITS } from "./limits.js";
export { type ArchiveOpener, numberedFileName, type VpkInput } from "./storage.js";
export type { OpenVpkOptions } from "./vpk.js";
export { openVpk } from "./vpk.js";
export { streamVpk, type VpkContent, type VpkFiles, writeVpk } from "./write.js";
