import type { ByteSource } from "@modmend/binary";

const SIGNATURES = [
  ["\x34\x12\xaa\x55", "vpk"],
  ["PK\x03\x04", "zip"],
  ["PK\x05\x06", "zip"],
  ["PK\x07\x08", "zip"],
  ["7z\xbc\xaf\x27\x1c", "7z"],
  ["Rar!\x1a\x07", "rar"],
  ["MZ", "executable"],
  ["\x7fELF", "executable"],
  ["#!/", "executable"],
] as const;
const HEAD_BYTES = 6;

export type Content = (typeof SIGNATURES)[number][1] | "unknown";
export type PackedFormat = "zip" | "7z" | "rar";

export async function sniff(source: ByteSource): Promise<Content> {
  const head = String.fromCharCode(...(await source.read(0, Math.min(source.size, HEAD_BYTES))));
  return SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1] ?? "unknown";
}

export function isPacked(content: Content): content is PackedFormat {
  return content === "zip" || content === "7z" || content === "rar";
}
