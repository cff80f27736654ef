export { compileKv3Source } from "./compile-kv3.js";
export { createCompileRecord } from "./compile-record.js";
export { compiledPath, isSourcePath, referenceName } from "./compiled-path.js";
export { type ResourceHead, readReferences, readResourceHead } from "./head.js";
export { RESOURCE_LIMITS } from "./limits.js";
export { createResource, type Resource, type ResourceParts, readResource } from "./resource.js";
export { resourceId } from "./resource-id.js";
export { rebuildObstacle, type WriteResourceOptions, writeResource } from "./write-resource.js";
