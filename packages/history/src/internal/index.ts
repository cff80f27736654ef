export { childOf } from "../tree-adapter.js";
