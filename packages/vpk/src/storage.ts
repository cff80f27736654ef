import { type ByteSource, toByteSource } from "@modmend/binary";
import { DIRECTORY_ARCHIVE } from "./entry.js";
import { sectionOffsets, type VpkHeader } from "./header.js";

/** Bytes in any form that can be read by range. */
export type VpkInput = Uint8Array | Blob | ByteSource;

/** Supplies numbered file `index` of a split archive, or `undefined` when it is not there. */
export type ArchiveOpener = (index: number) => VpkInput | undefined | Promise<VpkInput | undefined>;

/** A file that holds content, and the place from which offsets into it count. */
export interface DataFile {
  readonly source: ByteSource;
  readonly start: number;
}

/** The files of one archive. Each numbered file is asked for once, when it is first needed. */
export class Storage {
  readonly directoryFile: ByteSource;
  readonly #open: ArchiveOpener | undefined;
  readonly #files = new Map<number, Promise<DataFile | undefined>>();

  constructor(directoryFile: ByteSource, header: VpkHeader, open: ArchiveOpener | undefined) {
    this.directoryFile = directoryFile;
    this.#open = open;
    this.#files.set(DIRECTORY_ARCHIVE, Promise.resolve({ source: directoryFile, start: sectionOffsets(header).data }));
  }

  dataFile(index: number): Promise<DataFile | undefined> {
    const file = this.#files.get(index) ?? this.#openNumbered(index);
    this.#files.set(index, file);
    return file;
  }

  async #openNumbered(index: number): Promise<DataFile | undefined> {
    const input = await this.#open?.(index);
    return input && { source: toByteSource(input), start: 0 };
  }
}

export function holds({ source, start }: DataFile, offset: number, length: number): boolean {
  return start + offset + length <= source.size;
}

/** The name of a split archive's numbered file: `pak01_dir.vpk` and 3 give `pak01_003.vpk`. */
export function numberedFileName(directoryFileName: string, index: number): string {
  return `${directoryFileName.replace(/(_dir)?\.vpk$/i, "")}_${String(index).padStart(3, "0")}.vpk`;
}
