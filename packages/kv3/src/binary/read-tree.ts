import { checkLimit, FormatError } from "@modmend/binary";
import { decodeRawText } from "@modmend/binary/internal";
import { KV3_LIMITS } from "../limits.js";
import { ONE_HIGH, STRIDE, type Tape } from "../tape/tape.js";
import { TapeBuilder } from "../tape/tape-builder.js";
import { FLAGS, isContainer, Kv3Type } from "../wire-types.js";
import type { Lane, Lanes, Streams } from "./lane.js";

const HAS_FLAG = 0x80;
/** Up to v2 a flag is a bit. These are the bits in the order of the later numbers. */
const OLD_FLAG_BITS = [0, 1, 2, 8, 16, 32];
const OLD_MULTI_LINE_BIT = 4;

/** How the children of a container are stored. A typed array has its items' tag in place of either. */
const MEMBERS = -1;
const TAGGED_ITEMS = 0;

/** Reads every value onto a tape, and checks that this uses up each stream exactly. */
export function readTree(streams: Streams, version: number): Tape {
  const { main, auxiliary, types, objectSizes, blobSizes, blobData } = streams;
  const tape = new TapeBuilder(estimateValues(streams, version), types.file);
  const stringBytes = readValues(streams, version, tape);
  const lanes: Lane[] = [types, ...Object.values(main), ...Object.values(auxiliary), objectSizes, blobSizes, blobData];
  for (const lane of lanes) lane.expectEnd();
  checkLimit("bytes of strings in use", stringBytes, KV3_LIMITS.expandedStringBytes, { file: types.file });
  // Copied, so that the buffer can be freed and the caller may reuse its input.
  return tape.finish(lazyStrings(streams.strings.bytes.slice()));
}

function lazyStrings(table: Uint8Array): () => string[] {
  return () => `\0${decodeRawText(table)}`.split("\0");
}

/**
 * Gives the bytes of strings in use. One loop does it all, since a file is read before the engine could optimise many
 * functions. Its cases are literals, so that the engine can jump straight to one. {@link Kv3Type} names them.
 */
function readValues(streams: Streams, version: number, tape: TapeBuilder): number {
  const { main, auxiliary, types, objectSizes } = streams;
  const { lengths } = streams.strings;
  const sides = [main, auxiliary];
  /** For each container that is open: its position, and what the three below were around it. */
  const outer: number[] = [];
  let form = TAGGED_ITEMS;
  let left = 1;
  let side = 0;
  let stringBytes = 0;
  for (;;) {
    while (left === 0) {
      if (outer.length === 0) return stringBytes;
      side = outer.pop() as number;
      left = outer.pop() as number;
      form = outer.pop() as number;
      tape.close(outer.pop() as number);
    }
    left--;
    const lanes = sides[side] as Lanes;
    // In v0 the key comes before the tag in one stream. The file's -1 for the empty string becomes the tape's 0.
    const key = form === MEMBERS ? lanes.l4.i32() + 1 : 0;
    stringBytes += lengths[key] ?? noSuchString(streams, key);
    const tag = form > 0 ? form : readTag(types, version);
    const type = tag & 0xff;
    if (type === 6) {
      const text = lanes.l4.i32() + 1;
      stringBytes += lengths[text] ?? noSuchString(streams, text);
      tape.push(tag, key, text, 0);
    } else if (isContainer(type)) {
      const count = type > 10 ? lanes.l1.u8() : (type === 9 ? objectSizes : lanes.l4).u32();
      const itemTag = type > 9 ? readTag(types, version) : 0;
      const depth = outer.length / 4 + 1;
      if (depth > KV3_LIMITS.depth || tape.length / 4 + count > KV3_LIMITS.values) refuse(tape, count, depth, types);
      outer.push(tape.push(tag | (itemTag << 16), key, count, 0), form, left, side);
      form = type === 9 ? MEMBERS : itemTag;
      left = count;
      side ^= type === 25 ? 1 : 0;
    } else readScalar(tag, key, lanes, streams, tape);
  }
}

function readScalar(tag: number, key: number, lanes: Lanes, streams: Streams, tape: TapeBuilder): void {
  let low = 0;
  let high = 0;
  switch (tag & 0xff) {
    case 3:
    case 4:
    case 5:
      low = lanes.l8.i32();
      high = lanes.l8.i32();
      break;
    case 11:
    case 12:
    case 19:
      low = lanes.l4.i32();
      high = (tag & 0xff) === 11 ? low >> 31 : 0;
      break;
    case 1:
    case 14:
    case 15:
    case 17:
    case 26:
      break;
    case 13:
    case 16:
    case 27:
      low = 1;
      break;
    case 18:
      high = ONE_HIGH;
      break;
    default:
      low = rarePayload(tag & 0xff, lanes, streams, tape);
      high = low >> 31;
  }
  tape.push(tag, key, low, high);
}

function rarePayload(type: number, { l1, l2 }: Lanes, { blobData, blobSizes }: Streams, tape: TapeBuilder): number {
  if (type === Kv3Type.UInt8) return l1.u8();
  if (type === Kv3Type.Boolean) return l1.u8() === 0 ? 0 : 1;
  if (type === Kv3Type.Int8) return (l1.u8() << 24) >> 24;
  if (type === Kv3Type.UInt16) return l2.u16();
  if (type === Kv3Type.Int16) return (l2.u16() << 16) >> 16;
  return tape.blobs.push(blobData.bytes(blobSizes.u32())) - 1;
}

/** A type in the low byte, and a flag in the next. */
function readTag(types: Lane, version: number): number {
  const tag = types.u8();
  return tag > 0 && tag <= Kv3Type.UIntOne ? tag : readFlagged(types, version, tag & ~HAS_FLAG);
}

function readFlagged(types: Lane, version: number, type: number): number {
  if (type === 0) throw types.error("a KV3 value has the type 0, which does not exist");
  if (type > Kv3Type.UIntOne) throw unsupported(types, "type", type);
  const stored = types.u8();
  const flag = version > 2 ? stored : OLD_FLAG_BITS.indexOf(stored & ~OLD_MULTI_LINE_BIT);
  if (flag < 0 || flag >= FLAGS.length) throw unsupported(types, "flag", stored);
  return type | (flag << 8);
}

function refuse(tape: TapeBuilder, count: number, depth: number, { file }: Lane): void {
  checkLimit("or more levels of nesting", depth, KV3_LIMITS.depth, { file });
  checkLimit("or more values", tape.length / STRIDE + count, KV3_LIMITS.values, { file });
}

function noSuchString({ types, strings }: Streams, index: number): never {
  throw types.error(`string ${index - 1} is used, but the KV3 string table has ${strings.lengths.length - 1}`);
}

function unsupported({ file }: Lane, what: "type" | "flag", found: number): FormatError {
  const reason = `a KV3 value has the ${what} ${found}, so the data is damaged or newer than this reader`;
  return new FormatError(`unsupported-${what}`, { file, reason });
}

/** A guess that is seldom too low: the items of typed arrays have no tag, so the lanes stand in for them. */
function estimateValues({ types, main, auxiliary, objectSizes }: Streams, version: number): number {
  if (version === 0) return (types.remaining >> 3) + 4;
  const auxiliaryItems =
    auxiliary === main ? 0 : auxiliary.l1.remaining + auxiliary.l4.remaining / 4 + auxiliary.l8.remaining / 8;
  return Math.ceil(types.remaining + main.l8.remaining / 8 + objectSizes.remaining / 8 + auxiliaryItems) + 4;
}
