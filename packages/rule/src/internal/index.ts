export { stampRead } from "../engine/reads.js";
export { historyAdaptersOf } from "../rebase/kind.js";
