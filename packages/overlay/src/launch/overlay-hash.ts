import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { createHasher } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import type { Receipt } from "@modmend/plan";

/** The overlay's name within its folder. */
export const OVERLAY_FILE = "pak01_dir.vpk";

/** The receipt's name within the overlay's folder. */
export const RECEIPT_FILE = "compatibility.json";

/** Tells whether the overlay in a folder is, byte for byte, the one that a receipt describes. */
export function overlayIsIntact(folder: string, { size, sha256 }: Receipt["overlay"]): boolean {
  const file = join(folder, OVERLAY_FILE);
  if (statSync(file, { throwIfNoEntry: false })?.size !== size) return false;
  const hasher = createHasher("sha256");
  const piece = new Uint8Array(Math.min(size, 2 ** 18));
  const handle = openSync(file, "r");
  try {
    for (let count = readSync(handle, piece); count > 0; count = readSync(handle, piece)) {
      hasher.update(piece.subarray(0, count));
    }
  } finally {
    closeSync(handle);
  }
  return toHex(hasher.digest()) === sha256;
}
