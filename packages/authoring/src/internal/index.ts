export type { CatalogOptions } from "../catalog/catalog.js";
export { catalogGame } from "../catalog/catalog.js";
export type { DiffOptions } from "../diff/diff.js";
export { diffDownload } from "../diff/diff.js";
