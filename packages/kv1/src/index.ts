export { type BinaryKv1Document, decodeBinaryKv1, encodeBinaryKv1 } from "./binary.js";
export { kv1ConditionHolds } from "./conditions.js";
export type { Kv1Block, Kv1Document, Kv1Entry, Kv1Parent } from "./document.js";
export { editKv1, type Kv1Edit } from "./edit.js";
export { KV1_LIMITS } from "./limits.js";
export { findKv1, type Kv1Json, kv1Block, kv1ToJson, kv1Value } from "./look-up.js";
export { encodeKv1, parseKv1 } from "./parse.js";
export { printKv1 } from "./print.js";
export { type Kv1Options, type Kv1Token, tokenizeKv1 } from "./tokenize.js";
