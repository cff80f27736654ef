export { type DumpOptions, dump } from "./dump.js";
