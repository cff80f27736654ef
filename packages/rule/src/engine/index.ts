export { type Evaluation, evaluate } from "./evaluate.js";
export type { Scene } from "./scene.js";
