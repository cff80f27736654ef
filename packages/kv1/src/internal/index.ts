export type { BinaryKv1Entry } from "../binary.js";
export { KV1_WINDOWS_SYMBOLS } from "../conditions.js";
export type { Kv1Pair } from "../document.js";
