import { closeSync, openSync, readSync, statSync } from "node:fs";
import { type ByteSource, boundedSource } from "../byte-source.js";

/**
 * Reads a file on disk by range. The file is open only during a read, so there is nothing to close, a thousand
 * sources need no handles, and Windows lets other programs rename it meanwhile.
 */
export function fileSource(path: string, name = path): ByteSource {
  return boundedSource({ name, size: statSync(path).size }, async (start, end) => {
    const bytes = new Uint8Array(end - start);
    const handle = openSync(path, "r");
    try {
      let filled = 0;
      while (filled < bytes.length) {
        const count = readSync(handle, bytes, filled, Math.min(bytes.length - filled, 2 ** 30), start + filled);
        if (count === 0) break;
        filled += count;
      }
      return bytes.subarray(0, filled);
    } finally {
      closeSync(handle);
    }
  });
}
