import { join } from "node:path";
import { type ByteSource, decodeText, FormatError } from "@modmend/binary";
import { findPath, listFolder, statOf } from "../disk/read.js";
import type { GameInstall } from "../install.js";

/** A dump that the game wrote as it crashed. */
export interface CrashDump {
  /** Its absolute path. */
  file: string;
  name: string;
  /** When it was written, in milliseconds since 1970. */
  modified: number;
  /** The end of its name, such as `error` for a fatal message, or `accessviolation`. */
  reason: string | undefined;
}

const DUMP_NAME = /^(?:deadlock|project8)_[\d_]*?(?:_([a-z]\w*))?\.mdmp$/i;
const [HEADER_BYTES, ENTRY_BYTES] = [16, 12];
const [BYTE_COMMENT, UTF16_COMMENT] = [10, 11];
// A real dump has about twenty streams, and a comment of a few kilobytes.
const MAX_STREAMS = 4096;
const MAX_COMMENT_BYTES = 256 * 1024;
const MAX_COMMENTS = 4;

export function dumpFolder({ game }: GameInstall): string {
  return findPath(game, "bin/win64") ?? join(game, "bin", "win64");
}

/** An install's dumps, the newest first. */
export function findCrashDumps(install: GameInstall): CrashDump[] {
  const folder = dumpFolder(install);
  const dumps = listFolder(folder).flatMap(({ name }) => {
    const match = DUMP_NAME.exec(name);
    const file = join(folder, name);
    const stats = match && statOf(file);
    return stats?.isFile() ? { file, name, modified: stats.mtimeMs, reason: match?.[1]?.toLowerCase() } : [];
  });
  return dumps.reverse().sort((a, b) => b.modified - a.modified);
}

/** A minidump's comments, where the game puts a fatal message. Nothing else is read. Throws a `FormatError`. */
export async function readDumpComment(source: ByteSource): Promise<string> {
  const damaged = (offset: number, reason: string) =>
    new FormatError("not-a-dump", { file: source.name, offset, reason });
  const bytesAt = (offset: number, size: number, what: string) => {
    if (offset + size <= source.size) return source.read(offset, size);
    throw damaged(offset, `its ${what} lies past the end of the file`);
  };
  const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

  const header = viewOf(await bytesAt(0, HEADER_BYTES, "header"));
  if (header.getUint32(0) !== 0x4d444d50) throw damaged(0, "it does not begin with MDMP");
  const count = header.getUint32(8, true);
  if (count > MAX_STREAMS) throw damaged(8, `it claims ${count} streams`);
  const directory = viewOf(await bytesAt(header.getUint32(12, true), count * ENTRY_BYTES, "directory"));
  const comments: string[] = [];
  for (let at = 0; at < directory.byteLength && comments.length < MAX_COMMENTS; at += ENTRY_BYTES) {
    const [type, size = 0, offset = 0] = [0, 4, 8].map((field) => directory.getUint32(at + field, true));
    if (type !== BYTE_COMMENT && type !== UTF16_COMMENT) continue;
    const bytes = await bytesAt(offset, Math.min(size, MAX_COMMENT_BYTES), "comment");
    const end = type === BYTE_COMMENT ? bytes.indexOf(0) : -1;
    const text =
      type === BYTE_COMMENT
        ? decodeText(end < 0 ? bytes : bytes.subarray(0, end)).text
        : new TextDecoder("utf-16le").decode(bytes);
    comments.push(text.split("\0", 1)[0] ?? "");
  }
  return comments.join("\n");
}
