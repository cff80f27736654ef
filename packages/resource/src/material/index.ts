export {
  enabledFeatures,
  type Material,
  type ParameterTable,
  type ParameterValues,
  readMaterial,
  repeatedParameters,
} from "./material.js";
export { withMaterialName, withoutParameter, withParameter } from "./material-edits.js";
export { readTexture, sameTexture, type Texture } from "./texture.js";
