import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { FormatError } from "@modmend/binary";
import { decompressZstd } from "@modmend/binary/codecs";
import { parseTar } from "nanotar";

/** Every version of the hero table together is 105 MB. */
const MAX_TAR_BYTES = 256 * 1024 * 1024;

export const TAR_NAME = /\.(?:tar\.gz|tgz|tar\.zst)$/i;

/** The regular files of a compressed tar archive. */
export function readTar(file: string): { name: string; bytes: Uint8Array }[] {
  try {
    const packed = readFileSync(file);
    const tar = /\.zst$/i.test(file)
      ? decompressZstd(packed, { maxSize: MAX_TAR_BYTES }, { file })
      : gunzipSync(packed, { maxOutputLength: MAX_TAR_BYTES });
    // The parser reads the whole underlying buffer, whatever part of it the view covers.
    const entries = parseTar(tar.byteLength === tar.buffer.byteLength ? tar : new Uint8Array(tar));
    return entries
      .filter(({ type }) => type === "file")
      .map(({ name, data }) => ({ name, bytes: data ?? new Uint8Array() }));
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    const reason = `it cannot be unpacked (${cause instanceof Error ? cause.message : cause})`;
    throw new FormatError("damaged-archive", { file, reason, cause });
  }
}
