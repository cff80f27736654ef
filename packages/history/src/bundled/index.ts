export { bundledBuilds, bundledHistory } from "./bundled-history.js";
