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
  ["618081e9", "a€\x81é", "windows-1252", 0],
  // The last two bytes happen to be well-formed UTF-8.
  ["84736368f66e2c2066fc722067726fdf93", "„schön, für groß“", "windows-1252", 0],
  ["efbbbf61e9e9", "a\udce9\udce9", "utf-8", 1],
  ["d18fd18f20ff", "яя \udcff", "utf-8", 0],
  ["61efbfbd", "a\ufffd", "utf-8", 0],
])("the bytes %s are read, and written back the same", (hex, text, encoding, byteOrderMarks) => {
  const bytes = new Uint8Array(Buffer.from(hex, "hex"));
  expect(decodeText(bytes)).toEqual({ text, encoding, byteOrderMarks });
  expect(encodeText({ text, encoding, byteOrderMarks })).toEqual(bytes);
});

test("every byte of Windows-1252 is written back, and text beyond it becomes UTF-8", () => {
  const bytes = Uint8Array.from({ length: 224 }, (_, index) => index + 32);
  const file = decodeText(bytes);
  expect([file.encoding, encodeText(file)]).toEqual(["windows-1252", bytes]);
  expect(decodeText(encodeText({ ...file, text: "é я" }))).toMatchObject({ text: "é я", encoding: "utf-8" });
});
