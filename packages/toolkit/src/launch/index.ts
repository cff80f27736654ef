export { describeError } from "@modmend/plan/internal";
export { type LaunchOptions, launch } from "./launch.js";
export type { Preparation, PrepareOptions } from "./preparation.js";
export { prepareLaunch } from "./prepare.js";
export { unchangedCheck } from "./unchanged-check.js";
