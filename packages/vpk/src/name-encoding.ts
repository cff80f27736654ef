import { concatBytes, decodeUtf8, encodeUtf8 } from "@modmend/binary";

// Some packers write names in a Windows code page. Replacing those bytes with U+FFFD would make different names
// equal, so each becomes a lone surrogate instead, which no valid UTF-8 can produce.
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function decodeName(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join("");
}

export function encodeName(name: string): Uint8Array {
  if (!ESCAPED_BYTE.test(name)) return encodeUtf8(name);
  const parts = name.split(ESCAPED_BYTE);
  return concatBytes(parts.map((part, index) => (index % 2 ? Uint8Array.of(part.charCodeAt(0)) : encodeUtf8(part))));
}
