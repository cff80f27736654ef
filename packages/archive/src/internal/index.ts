export { firstFew } from "../wording.js";
