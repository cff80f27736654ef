export { LAUNCHER_FOLDER, SETTINGS_FILE } from "./file-names.js";
export type { Install, InstallOptions } from "./install.js";
export { findInstallFor, machineOf, stateRootOf, usualStateRoot } from "./install.js";
export { lastCheck } from "./last-check.js";
export { installStamp, lastLaunch } from "./last-launch.js";
export { lastLook, lookReads, rememberLook } from "./last-look.js";
export { readLaunchFailure, writeLaunchFailure } from "./launch-failure.js";
export { OVERLAY_FILE } from "./overlay-hash.js";
