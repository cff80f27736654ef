export type { Vpk } from "./archive.js";
export type { VpkEntry } from "./entry.js";
export { VPK_LIMITS } from "./limits.js";
export { numberedFileName, type VpkInput } from "./storage.js";
export type { OpenVpkOptions } from "./vpk.js";
export { openVpk } from "./vpk.js";
export { streamVpk, type VpkFiles, writeVpk } from "./write.js";
