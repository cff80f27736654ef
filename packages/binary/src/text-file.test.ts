import { expect, test } from "vitest";
import { decodeText, encodeText } from "./index.js";

test.each([
  ["", "", "utf-8", 0],
  ["61c3a90d0a", "aé\r\n", "utf-8", 0],
  ["efbbbfefbbbf61", "a", "utf-8", 2],
  ["fffe6100e900", "aé", "utf-16le", 1],
  ["6100e900", "aé", "utf-16le", 0],
  ["feff006100e9", "aé", "utf-16be", 1],
  ["006100e9", "aé", "utf-16be", 0],
  ["618081e9", "a\x80\x81é", "latin1", 0],
  ["efbbbf61e9", "aé", "latin1", 1],
])("the bytes %s are read, and written back the same", (hex, text, encoding, byteOrderMarks) => {
  const bytes = new Uint8Array(Buffer.from(hex, "hex"));
  expect(decodeText(bytes)).toEqual({ text, encoding, byteOrderMarks });
  expect(encodeText({ text, encoding, byteOrderMarks })).toEqual(bytes);
});
