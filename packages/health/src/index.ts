export { assess, type Standing, unreadable } from "./assess.js";
export { type ModResult, resultAmongOthers, resultFor } from "./mod-result.js";
export { type CachedResults, ResultCache, type Surroundings } from "./result-cache.js";
