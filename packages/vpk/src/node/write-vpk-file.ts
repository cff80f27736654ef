import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { streamVpk, type VpkFiles } from "../write.js";

/**
 * Packs files into a VPK v2 on disk, without holding it in memory. The archive is written beside `path`, flushed and
 * then renamed, so a failure leaves whatever was at `path` as it was. The folder must exist.
 */
export async function writeVpkFile(path: string, files: VpkFiles): Promise<void> {
  const staged = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  const output = createWriteStream(staged, { flags: "wx", flush: true, highWaterMark: 2 ** 20 });
  const closed = new Promise<void>((resolve) => output.once("close", resolve));
  try {
    await pipeline(streamVpk(files), output);
    await closed;
    await rename(staged, path);
  } catch (error) {
    // A stream that is still opening would create the file again after its removal.
    await closed;
    await rm(staged, { force: true });
    throw error;
  }
}
