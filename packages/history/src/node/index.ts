export { type HistoryListing, type LocalHistory, type LocalHistoryOptions, openLocalHistory } from "./local-history.js";
export { type ReadBuildsOptions, type ResourceBuilds, readBuilds } from "./read-builds.js";
