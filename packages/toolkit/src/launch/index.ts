export { describeError, type ErrorDescription } from "../describe-error.js";
export { unchangedCheck } from "../node/state/check-seal.js";
export { type LaunchOptions, type LaunchResult, launch } from "./launch.js";
export { launchUnchanged, type UnchangedLaunchOptions } from "./launch-unchanged.js";
export { type Preparation, type PrepareOptions, prepareLaunch, type ReviewResponse } from "./prepare.js";
