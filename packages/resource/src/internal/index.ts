export type { ClipTrack } from "../clip/track.js";
export type { KeyPath } from "../model/key-values.js";
export type { InverseBind } from "../model/mesh-bones.js";
export { BoneFlag } from "../model/rig.js";
export { readTextureCoordinates } from "../model/vertices.js";
export type { LayoutAttribute } from "../panorama/layout-tree.js";
export { equalLayouts, layoutAttribute } from "../panorama/layout-tree.js";
export type { ResourceBlock } from "../resource.js";
export { encodePng } from "../texture/image-files.js";
