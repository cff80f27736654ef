export { type OverlayContent, readReceipt, removeOverlay, writeOverlay, writeReceipt } from "./overlay-folder.js";
export { OVERLAY_FILE, overlayIsIntact, RECEIPT_FILE } from "./overlay-hash.js";
