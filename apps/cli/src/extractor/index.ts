export { extractor } from "./seven-zip.js";
