import { checkLimit, FormatError } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { decodeRawText } from "../raw-text.js";
import { ONE_HIGH, STRIDE, type Tape } from "../tape/tape.js";
import { TapeBuilder } from "../tape/tape-builder.js";
import { FLAGS, Kv3Type } from "../wire-types.js";
import type { Lane, Lanes, Streams } from "./lane.js";

const HAS_FLAG = 0x80;
/** Up to v2 a flag is a bit. These are the bits in the order of the later numbers. */
const OLD_FLAG_BITS = [0, 1, 2, 8, 16, 32];
const OLD_MULTI_LINE_BIT = 4;

/** Reads every value onto a tape, and checks that this uses up each stream exactly. */
export function readTree(streams: Streams, version: number): Tape {
  const reader = new TreeReader(streams, version);
  const { main, auxiliary, types, objectSizes, blobSizes, blobData } = streams;
  reader.value(reader.tag(), 0, main, 1);
  const lanes: Lane[] = [types, ...Object.values(main), ...Object.values(auxiliary), objectSizes, blobSizes, blobData];
  for (const lane of lanes) lane.expectEnd();
  checkLimit("bytes of strings in use", reader.stringBytes, KV3_LIMITS.expandedStringBytes, { file: types.file });
  // The copy lets go of the buffer, and of input that its owner may reuse.
  return reader.tape.finish(lazyStrings(streams.strings.bytes.slice()));
}

function lazyStrings(table: Uint8Array): () => string[] {
  return () => `\0${decodeRawText(table)}`.split("\0");
}

class TreeReader {
  readonly tape: TapeBuilder;
  stringBytes = 0;
  readonly #streams: Streams;
  readonly #types: Lane;
  readonly #version: number;

  constructor(streams: Streams, version: number) {
    this.#streams = streams;
    this.#types = streams.types;
    this.#version = version;
    this.tape = new TapeBuilder(estimateValues(streams, version), streams.types.file);
  }

  /** A type in the low byte, and a flag in the next. */
  tag(): number {
    const tag = this.#types.u8();
    return tag > 0 && tag <= Kv3Type.UIntOne ? tag : this.#flaggedTag(tag);
  }

  value(tag: number, key: number, lanes: Lanes, depth: number): void {
    const { tape } = this;
    // Literal cases let the engine jump straight to one. Kv3Type names them.
    switch (tag & 0xff) {
      case 6:
        tape.push(tag, key, this.#stringIndex(lanes.l4), 0);
        break;
      case 9:
        this.#object(tag, key, lanes, depth);
        break;
      case 8:
        this.#array(tag, key, lanes, depth);
        break;
      case 10:
      case 24:
      case 25:
        this.#typedArray(tag, key, lanes, depth);
        break;
      case 3:
      case 4:
      case 5:
        tape.push(tag, key, lanes.l8.i32(), lanes.l8.i32());
        break;
      case 12:
      case 19:
        tape.push(tag, key, lanes.l4.i32(), 0);
        break;
      case 11: {
        const value = lanes.l4.i32();
        tape.push(tag, key, value, value >> 31);
        break;
      }
      case 1:
      case 14:
      case 15:
      case 17:
      case 26:
        tape.push(tag, key, 0, 0);
        break;
      case 13:
      case 16:
      case 27:
        tape.push(tag, key, 1, 0);
        break;
      case 18:
        tape.push(tag, key, 0, ONE_HIGH);
        break;
      default: {
        const value = this.#rarePayload(tag & 0xff, lanes);
        tape.push(tag, key, value, value >> 31);
      }
    }
  }

  #rarePayload(type: number, { l1, l2 }: Lanes): number {
    if (type === Kv3Type.UInt8) return l1.u8();
    if (type === Kv3Type.Boolean) return l1.u8() === 0 ? 0 : 1;
    if (type === Kv3Type.Int8) return (l1.u8() << 24) >> 24;
    if (type === Kv3Type.UInt16) return l2.u16();
    if (type === Kv3Type.Int16) return (l2.u16() << 16) >> 16;
    return this.tape.blobs.push(this.#streams.blobData.bytes(this.#streams.blobSizes.u32())) - 1;
  }

  #object(tag: number, key: number, lanes: Lanes, depth: number): void {
    const count = this.#streams.objectSizes.u32();
    const at = this.#open(tag, key, count, depth);
    for (let left = count; left > 0; left--) {
      if (this.#version > 0) left -= this.#textMembers(lanes.l4, left);
      if (left === 0) break;
      // In v0 the key comes before the tag in one stream.
      const memberKey = this.#stringIndex(lanes.l4);
      this.value(this.tag(), memberKey, lanes, depth + 1);
    }
    this.tape.close(at);
  }

  /**
   * Reads members for as long as they are sound, unflagged strings, as most of a table's are, and gives their number.
   * It calls nothing of ours, since the engine has optimised little by the time that a file is read.
   */
  #textMembers(indices: Lane, most: number): number {
    const types = this.#types;
    const { words, length } = this.tape;
    const { lengths } = this.#streams.strings;
    const room = Math.min(most, types.end - types.position, (indices.end - indices.position) >> 3);
    let count = 0;
    for (let at = length; count < room && at < words.length; count++, at += 4) {
      if (types.view.getUint8(types.position + count) !== 6) break;
      const key = indices.view.getInt32(indices.position + count * 8, true) + 1;
      const text = indices.view.getInt32(indices.position + count * 8 + 4, true) + 1;
      if (key < 0 || key >= lengths.length || text < 0 || text >= lengths.length) break;
      this.stringBytes += (lengths[key] as number) + (lengths[text] as number);
      words[at] = 6;
      words[at + 1] = key;
      words[at + 2] = text;
    }
    types.position += count;
    indices.position += count * 8;
    this.tape.length += count * 4;
    return count;
  }

  #array(tag: number, key: number, lanes: Lanes, depth: number): void {
    const count = lanes.l4.u32();
    const at = this.#open(tag, key, count, depth);
    for (let index = 0; index < count; index++) this.value(this.tag(), 0, lanes, depth + 1);
    this.tape.close(at);
  }

  #typedArray(tag: number, key: number, lanes: Lanes, depth: number): void {
    const type = tag & 0xff;
    const count = type === Kv3Type.TypedArray ? lanes.l4.u32() : lanes.l1.u8();
    const itemTag = this.tag();
    const at = this.#open(tag | (itemTag << 16), key, count, depth);
    const { main, auxiliary } = this.#streams;
    const itemLanes = type !== Kv3Type.AuxiliaryArray ? lanes : lanes === main ? auxiliary : main;
    for (let index = 0; index < count; index++) this.value(itemTag, 0, itemLanes, depth + 1);
    this.tape.close(at);
  }

  #open(head: number, key: number, count: number, depth: number): number {
    const values = this.tape.length / STRIDE + count;
    if (depth > KV3_LIMITS.depth || values > KV3_LIMITS.values) {
      const place = { file: this.#types.file };
      checkLimit("or more levels of nesting", depth, KV3_LIMITS.depth, place);
      checkLimit("or more values", values, KV3_LIMITS.values, place);
    }
    return this.tape.push(head, key, count, 0);
  }

  /** The file's -1 for the empty string becomes the tape's 0. */
  #stringIndex(lane: Lane): number {
    const index = lane.i32() + 1;
    const { lengths } = this.#streams.strings;
    const length = lengths[index];
    if (length === undefined) {
      throw lane.error(`string ${index - 1} is used, but the KV3 string table has ${lengths.length - 1}`);
    }
    this.stringBytes += length;
    return index;
  }

  #flaggedTag(tag: number): number {
    const type = tag & ~HAS_FLAG;
    if (type === 0) throw this.#types.error("a KV3 value has the type 0, which does not exist");
    if (type > Kv3Type.UIntOne) throw this.#unsupported("type", type);
    const stored = this.#types.u8();
    const flag = this.#version > 2 ? stored : OLD_FLAG_BITS.indexOf(stored & ~OLD_MULTI_LINE_BIT);
    if (flag < 0 || flag >= FLAGS.length) throw this.#unsupported("flag", stored);
    return type | (flag << 8);
  }

  #unsupported(what: "type" | "flag", found: number): FormatError {
    const reason = `a KV3 value has the ${what} ${found}, so the data is damaged or newer than this reader`;
    return new FormatError(`unsupported-${what}`, { file: this.#types.file, reason });
  }
}

/** A guess that is seldom too low: the items of typed arrays have no tag, so the lanes stand in for them. */
function estimateValues({ types, main, auxiliary, objectSizes }: Streams, version: number): number {
  if (version === 0) return (types.remaining >> 3) + 4;
  const auxiliaryItems =
    auxiliary === main ? 0 : auxiliary.l1.remaining + auxiliary.l4.remaining / 4 + auxiliary.l8.remaining / 8;
  return Math.ceil(types.remaining + main.l8.remaining / 8 + objectSizes.remaining / 8 + auxiliaryItems) + 4;
}
