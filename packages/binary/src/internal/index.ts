export { extensionOf, fileName } from "../game-path.js";
export { groupBy } from "../group-by.js";
