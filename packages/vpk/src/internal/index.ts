export type { VpkVerification } from "../archive.js";
export { isVpk } from "../header.js";
