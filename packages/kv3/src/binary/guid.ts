import { toHex } from "@modmend/binary/internal";

/** The first three groups are stored little-endian. The order is its own inverse. */
const BYTE_ORDER = [3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15];

export const GUID_SIZE = 16;

export function guidToText(bytes: Uint8Array): string {
  const hex = toHex(Uint8Array.from(BYTE_ORDER, (index) => bytes[index] ?? 0));
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export function guidToBytes(text: string): Uint8Array {
  const hex = text.replaceAll("-", "");
  return Uint8Array.from(BYTE_ORDER, (index) => Number.parseInt(hex.slice(index * 2, index * 2 + 2), 16));
}
