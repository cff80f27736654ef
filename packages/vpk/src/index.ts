export { DIRECTORY_ARCHIVE, type VpkEntry } from "./entry.js";
export type { VpkHeader } from "./header.js";
export { VPK_LIMITS } from "./limits.js";
export { type ArchiveOpener, numberedFileName, type VpkInput } from "./storage.js";
export type { VpkCheck, VpkVerification } from "./verify.js";
export { type OpenVpkOptions, openVpk, type UnreadableEntry, type Vpk } from "./vpk.js";
export { streamVpk, type VpkContent, type VpkFiles, writeVpk } from "./write.js";
