export type { Vpk, VpkVerification } from "../archive.js";
