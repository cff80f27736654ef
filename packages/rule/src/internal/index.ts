export { historyAdaptersOf } from "../rebase/kind.js";
