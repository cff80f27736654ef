export type { VpkVerification } from "../archive.js";
