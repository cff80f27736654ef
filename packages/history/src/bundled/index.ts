export { bundledHistory, bundledResources } from "./bundled-history.js";
