export { openVpkFile } from "./open-vpk-file.js";
export { writeVpkFile } from "./write-vpk-file.js";
