export { hasEnded, removeAbandoned, removeQuietly, temporaryFolder } from "./leftovers.js";
