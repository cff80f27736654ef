import { streamAtomically } from "@modmend/binary/node";
import { streamVpk, type VpkFiles } from "../write.js";

/**
 * Packs files into a VPK v2 on disk, without holding it in memory. The archive is written beside `path`, flushed and
 * then renamed, so a failure leaves whatever was at `path` as it was. The folder must exist.
 */
export function writeVpkFile(path: string, files: VpkFiles): Promise<void> {
  return streamAtomically(path, streamVpk(files));
}
