export { tableKind } from "../rebase/table-kind.js";
export { parentsOf } from "../tables/rows.js";
