export { lookUpVersions } from "./look-up.js";
export { LookUpError } from "./look-up-error.js";
export { Repository, type RepositoryOptions } from "./repository.js";
export type { Copy } from "./search.js";
