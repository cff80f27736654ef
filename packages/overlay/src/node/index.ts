export { overlayIsIntact } from "../launch/overlay-hash.js";
export { type OverlayContent, readReceipt, removeOverlay, writeOverlay } from "./overlay-folder.js";
