export type { ModKind } from "../effect/describe-mod.js";
export { describeMod, subjectsOfMod } from "../effect/describe-mod.js";
export { isClutter, isUncompiled } from "../file-kinds.js";
export type { FilesSeen } from "../moves/namings.js";
export { hasNamings, namingsIn, readNamings } from "../moves/namings.js";
