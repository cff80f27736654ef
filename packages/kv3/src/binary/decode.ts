import { ByteReader, FormatError } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import { Kv3Document } from "../document.js";
import { valueAt } from "../tree/nodes.js";
import { openLanes } from "./open-lanes.js";
import { openV0 } from "./open-legacy.js";
import { readTree } from "./read-tree.js";
import { NEWEST_VERSION, versionOf } from "./signature.js";

/**
 * Reads binary KV3, v0 to v5, with any compression. The whole input is checked here, so reading the result cannot
 * fail. Throws a {@link FormatError} on damaged, foreign or newer input.
 */
export function decodeKv3(bytes: Uint8Array, options: { file?: string | undefined } = {}): Kv3Document {
  const reader = new ByteReader(bytes, options);
  const version = versionOf(bytes);
  if (version === undefined) {
    const found = bytes.length === 0 ? "it is empty" : `it starts with the bytes ${toHex(bytes.subarray(0, 4))}`;
    throw reader.error("not-kv3", `this is not binary KV3: ${found}`);
  }
  if (version > NEWEST_VERSION) {
    const reason = `this is binary KV3 version ${version}, and the newest known is ${NEWEST_VERSION}`;
    throw new FormatError("unsupported-version", { file: options.file, offset: 0, reason });
  }
  reader.skip(4);
  const { format, compression, streams } = version === 0 ? openV0(reader) : openLanes(reader, version);
  return new Kv3Document(valueAt(readTree(streams, version), 0), { format, compression, version, file: options.file });
}
