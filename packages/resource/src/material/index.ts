export { sameTexture } from "../texture/same-texture.js";
export { readTexture, type Texture } from "../texture/texture.js";
export {
  enabledFeatures,
  type Material,
  type ParameterTable,
  type ParameterValues,
  readMaterial,
  repeatedParameters,
} from "./material.js";
export { withMaterialName, withoutParameter, withParameter } from "./material-edits.js";
