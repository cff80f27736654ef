import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32, createHasher } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import type { Receipt } from "@modmend/plan";

/** The overlay's name within its folder. */
export const OVERLAY_FILE = "pak01_dir.vpk";

/** The receipt's name within the overlay's folder. */
export const RECEIPT_FILE = "compatibility.json";

/** Tells whether the overlay in a folder is, byte for byte, the one that a receipt describes. */
export function overlayIsIntact(folder: string, { size, sha256 }: Receipt["overlay"]): boolean {
  const hasher = createHasher("sha256");
  return readOverlay(folder, size, (piece) => hasher.update(piece)) && toHex(hasher.digest()) === sha256;
}

/** The CRC-32 of an overlay of that size. It shows damage as well as the hash does, in a third of the time. */
export function overlayChecksum(folder: string, size: number): number | undefined {
  let crc = 0;
  const isThere = readOverlay(folder, size, (piece) => {
    crc = crc32(piece, crc);
  });
  return isThere ? crc : undefined;
}

function readOverlay(folder: string, size: number, take: (piece: Uint8Array) => void): boolean {
  const file = join(folder, OVERLAY_FILE);
  if (statSync(file, { throwIfNoEntry: false })?.size !== size) return false;
  const piece = new Uint8Array(Math.min(size, 2 ** 18));
  const handle = openSync(file, "r");
  try {
    for (let count = readSync(handle, piece); count > 0; count = readSync(handle, piece))
      take(piece.subarray(0, count));
  } finally {
    closeSync(handle);
  }
  return true;
}
