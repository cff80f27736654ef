export { OVERLAY_FILE, overlayIsIntact, RECEIPT_FILE } from "../launch/overlay-hash.js";
export { type OverlayContent, readReceipt, removeOverlay, writeOverlay, writeReceipt } from "./overlay-folder.js";
