export { isKv3Binary } from "../binary/signature.js";
export type { Kv3Filter } from "../filter.js";
export { formatKv3Path } from "../path.js";
export type { Kv3Span } from "../text/parse.js";
export { Kv3Container } from "../tree/container.js";
export type { Kv3Scalar } from "../tree/scalars.js";
export type { Kv3Cursor } from "../walk.js";
export type { Kv3Flag } from "../wire-types.js";
export { Kv3Type } from "../wire-types.js";
