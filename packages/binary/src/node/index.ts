export { fileSource } from "./file-source.js";
export { retryWhileLocked } from "./retry-while-locked.js";
export { streamAtomically } from "./stream-atomically.js";
export { type AtomicWriteOptions, removeStaged, writeAtomically } from "./write-atomically.js";
