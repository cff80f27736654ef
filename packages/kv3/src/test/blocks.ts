import { ByteWriter } from "@modmend/binary";
import { expect } from "vitest";
import { guidToBytes } from "../binary/guid.js";
import { GENERIC_KV3_FORMAT } from "../document.js";

/** A plain v4 block, laid out here and not by the encoder, so that it can hold what the encoder never writes. */
export function v4Block({ l1 = [], l4 = [], strings = [], types = [] }) {
  const buffer = new ByteWriter().bytes(Uint8Array.from(l1)).align(4).u32(strings.length);
  for (const word of l4) buffer.u32(word);
  const laneEnd = buffer.align(8).length;
  for (const text of strings) typeof text === "string" ? buffer.cString(text) : buffer.bytes(text).u8(0);
  const tail = buffer.bytes(Uint8Array.from(types)).length - laneEnd;
  const body = buffer.u32(0xffeedd00).finish();
  const header = new ByteWriter().u32(0x4b563304).bytes(guidToBytes(GENERIC_KV3_FORMAT));
  for (const field of [0, 0, l1.length, l4.length + 1, 0, tail, 0, body.length, body.length, 0, 0, 0, 0])
    header.u32(field);
  return header.bytes(body).finish();
}

export function fromHex(hex) {
  return Uint8Array.from(hex.match(/\w\w/g), (byte) => Number.parseInt(byte, 16));
}

export function formatError(code, more = {}) {
  return expect.objectContaining({ name: "FormatError", code, ...more });
}
