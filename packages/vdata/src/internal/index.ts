export { parentsOf } from "../tables/rows.js";
