import { ByteWriter } from "@modmend/binary";
import { DIRECTORY_ARCHIVE } from "./entry.js";
import { RECORD_END } from "./scan-tree.js";
import type { TreeName } from "./tree-name.js";

export interface MeasuredFile extends TreeName {
  readonly crc: number;
  readonly size: number;
}

/** Writes the tree for sorted files, whose content follows in the same order. */
export function writeTree(files: readonly MeasuredFile[]): Uint8Array {
  const writer = new ByteWriter(files.length * 48 + 1);
  const text = (bytes: string) => {
    for (let index = 0; index < bytes.length; index++) writer.u8(bytes.charCodeAt(index));
    writer.u8(0);
  };
  let offset = 0;
  for (const [index, file] of files.entries()) {
    const [before, after] = [files[index - 1], files[index + 1]];
    if (before?.extension !== file.extension) text(file.extension);
    if (!inOneList(file, before)) text(file.folder);
    text(file.name);
    writer.u32(file.crc).u16(0).u16(DIRECTORY_ARCHIVE).u32(offset).u32(file.size).u16(RECORD_END);
    offset += file.size;
    if (!inOneList(file, after)) writer.u8(0);
    if (after?.extension !== file.extension) writer.u8(0);
  }
  return writer.u8(0).finish();
}

function inOneList(file: TreeName, other: TreeName | undefined): boolean {
  return other?.extension === file.extension && other.folder === file.folder;
}
