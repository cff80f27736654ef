export { attempt, hasEnded, removeAbandoned, removeQuietly, temporaryFolder } from "./leftovers.js";
