export { fileSource } from "./file-source.js";
export { retryWhileLocked } from "./retry-while-locked.js";
export { type AtomicWriteOptions, removeStaged, streamAtomically, writeAtomically } from "./write-atomically.js";
