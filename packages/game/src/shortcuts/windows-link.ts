import { win32 } from "node:path";
import { ByteWriter, encodeText } from "@modmend/binary";
import { quoteWord } from "../launch/quoting.js";
import { MARKER, type Shortcut } from "./shortcut.js";

// The layout is Microsoft's [MS-SHLLINK]. Writing it here spares PowerShell, whose shortcut object loses non-Latin paths.
const HEADER_SIZE = 0x4c;
const LINK_CLASS = [0x0002_1401, 0, 0xc0, 0x4600_0000];
const [HAS_LINK_INFO, HAS_NAME, HAS_WORKING_DIR, HAS_ARGUMENTS, HAS_ICON, IS_UNICODE] = [2, 4, 0x10, 0x20, 0x40, 0x80];
const [HAS_TARGET_BLOCK, PREFER_TARGET_BLOCK] = [0x200, 0x200_0000];
const TARGET_BLOCK = { size: 0x314, signature: 0xa000_0001 };
const MAX_PATH = 260;
const SHOW_NORMAL = 1;
const FIXED_DRIVE = 3;

/** The bytes of a `.lnk` file, with the marker as its comment. */
export function windowsLink({ command: [program, ...args], icon }: Shortcut): Uint8Array {
  const fitsTargetBlock = program.length < MAX_PATH;
  const flags = HAS_LINK_INFO | HAS_NAME | HAS_WORKING_DIR | HAS_ARGUMENTS | IS_UNICODE | (icon ? HAS_ICON : 0);
  const writer = new ByteWriter().u32(HEADER_SIZE);
  for (const part of LINK_CLASS) writer.u32(part);
  writer.u32(flags | (fitsTargetBlock ? HAS_TARGET_BLOCK | PREFER_TARGET_BLOCK : 0));
  // Attributes, three times, size and icon index; then the hot key and reserved fields.
  writer.bytes(new Uint8Array(36)).u32(SHOW_NORMAL).bytes(new Uint8Array(12)).bytes(linkInfo(program));
  const strings = [MARKER, win32.dirname(program), args.map((word) => quoteWord(word, "win32")).join(" ")];
  for (const text of icon ? [...strings, icon] : strings) writer.u16(text.length).bytes(utf16(text));
  if (fitsTargetBlock) {
    const padded = program.padEnd(MAX_PATH, "\0");
    writer.u32(TARGET_BLOCK.size).u32(TARGET_BLOCK.signature).bytes(ascii(padded)).bytes(utf16(padded));
  }
  return writer.u32(0).finish();
}

function linkInfo(program: string): Uint8Array {
  const headerSize = 0x24;
  const volume = new ByteWriter().u32(20).u32(FIXED_DRIVE).u32(0).u32(16).u32(0).finish();
  const parts = [
    volume,
    ascii(`${program}\0`),
    ascii(program.length % 2 ? "\0\0" : "\0"),
    utf16(`${program}\0`),
    utf16("\0"),
  ];
  const offset = (index: number) => parts.slice(0, index).reduce((sum, part) => sum + part.length, headerSize);
  const writer = new ByteWriter().u32(offset(parts.length)).u32(headerSize).u32(1);
  // Volume, path, network share (none), path suffix, then path and suffix again in Unicode.
  for (const value of [offset(0), offset(1), 0, offset(2), offset(3), offset(4)]) writer.u32(value);
  for (const part of parts) writer.bytes(part);
  return writer.finish();
}

function utf16(text: string): Uint8Array {
  return encodeText({ text, encoding: "utf-16le", byteOrderMarks: 0 });
}

function ascii(text: string): Uint8Array {
  return encodeText({ text: text.replace(/[^\0-\x7f]/g, "?"), encoding: "windows-1252", byteOrderMarks: 0 });
}
