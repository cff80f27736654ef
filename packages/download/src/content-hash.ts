import { createHasher, encodeUtf8 } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import { pieces } from "./pieces.js";
import { pastLimit } from "./policy.js";
import type { Variant } from "./types.js";

// Entries of a VPK can share their bytes, so a small one can describe any amount of content.
const MAX_SHARING = 16;
const SHARING_FREE_BYTES = 256 * 2 ** 20;

/** Hashes a line for each file in order of path: its SHA-256, two spaces and its path, as `sha256sum` prints them. */
export async function measureContent(variant: Variant, signal?: AbortSignal) {
  const paths = variant.files.paths().toSorted();
  const size = paths.reduce((total, path) => total + (variant.files.size(path) ?? 0), 0);
  const limit = variant.parts.reduce((total, { source }) => total + MAX_SHARING * source.size, SHARING_FREE_BYTES);
  if (variant.vpk && size > limit) throw pastLimit(variant.path, `describes ${size} bytes of files`, limit);
  const listing = createHasher("sha256");
  for (const path of paths) {
    signal?.throwIfAborted();
    const content = createHasher("sha256");
    for await (const piece of pieces(variant.source(path))) content.update(piece);
    listing.update(encodeUtf8(`${toHex(content.digest())}  ${path}\n`));
  }
  return { contentHash: toHex(listing.digest()), fileCount: paths.length, size };
}
