export { fingerprintOf } from "../rebase/kv3-tree.js";
