import { FormatError } from "@modmend/binary";
import { Kv3Document } from "../document.js";
import { formatKv3Path } from "../path.js";
import { STRIDE } from "../tape/tape.js";
import { flatten } from "../tree/flatten.js";
import { Kv3Type } from "../wire-types.js";
import { decodeKv3 } from "./decode.js";

const NEWEST_V4_TYPE = Kv3Type.ShortTypedArray;

/**
 * Checks that binary KV3 decodes, unless it is given decoded, and that a v4 or older block has no wire type above 24, not even as the item type
 * of an empty array. This library reads such a block, but the game refuses it with "Unsupported primitive value
 * type". Throws a {@link FormatError}, whose code is `type-too-new` for that fault.
 */
export function checkKv3Target(input: Uint8Array | Kv3Document, options: { file?: string | undefined } = {}): void {
  const { root, version = 0 } = input instanceof Kv3Document ? input : decodeKv3(input, options);
  if (version > 4) return;
  const { tape } = flatten(root);
  const at = firstTooNew(tape.words, tape.next(0));
  if (at === undefined) return;
  const path = formatKv3Path(tape.pathTo(at));
  const reason = `${path} uses wire type ${newestTypeIn(tape.head(at))}, but KV3 v${version} has none above ${NEWEST_V4_TYPE}`;
  throw new FormatError("type-too-new", { file: options.file, reason });
}

function newestTypeIn(head: number): number {
  return Math.max(head & 0xff, (head >> 16) & 0xff);
}

function firstTooNew(words: Int32Array, end: number): number | undefined {
  for (let at = 0; at < end; at += STRIDE) if (newestTypeIn(words[at] as number) > NEWEST_V4_TYPE) return at;
  return undefined;
}
