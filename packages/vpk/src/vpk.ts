import type { ByteSource } from "@modmend/binary";
import { FormatError, normalizePath, toByteSource } from "@modmend/binary";
import { concatBytes, crcStamp, fileName } from "@modmend/binary/internal";
import type { UnreadableEntry, Vpk, VpkVerifyOptions } from "./archive.js";
import { Directory } from "./directory.js";
import type { VpkEntry } from "./entry.js";
import { readHeader, type VpkHeader } from "./header.js";
import { crcOf } from "./pieces.js";
import { TreeScanner } from "./scan-tree.js";
import { type ArchiveOpener, type DataFile, holds, numberedFileName, Storage, type VpkInput } from "./storage.js";
import { verifyArchive } from "./verify.js";

/** Settings of {@link openVpk}. */
export interface OpenVpkOptions {
  /** The name given in errors. Defaults to the name of the source or `File`. */
  file?: string | undefined;
  /** Supplies the numbered files of a split archive. It is called once for each, when that file is first needed. */
  openArchive?: ArchiveOpener | undefined;
}

/**
 * Opens a VPK of version 1 or 2, reading only its header and directory. Wrong checksums and missing content do not
 * stop it. Rejects with a {@link FormatError} that says what the input is when it is not a readable VPK.
 */
export async function openVpk(input: VpkInput, options: OpenVpkOptions = {}): Promise<Vpk> {
  const source = toByteSource(input, options.file);
  const file = options.file ?? source.name;
  const header = await readHeader(source, file);
  const tree = await source.read(header.headerSize, header.treeSize);
  const layout = new TreeScanner(tree, { file, offset: header.headerSize }).scan();
  return new OpenVpk(file, header, new Directory(tree, layout), new Storage(source, header, options.openArchive));
}

class OpenVpk implements Vpk {
  readonly file: string | undefined;
  readonly header: VpkHeader;
  readonly entryCount: number;
  readonly #directory: Directory;
  readonly #storage: Storage;
  readonly #pathsByEnding = new Map<string, readonly string[]>();
  #entries: readonly VpkEntry[] | undefined;

  constructor(file: string | undefined, header: VpkHeader, directory: Directory, storage: Storage) {
    this.file = file;
    this.header = header;
    this.entryCount = directory.count;
    this.#directory = directory;
    this.#storage = storage;
  }

  entries() {
    this.#entries ??= Array.from({ length: this.entryCount }, (_, index) => this.#directory.entry(index));
    return this.#entries;
  }

  entry(path: string) {
    const index = this.#directory.find(path);
    return index === undefined ? undefined : this.#directory.entry(index);
  }

  duplicates() {
    return this.#directory.duplicates().map((group) => group.map((index) => this.#directory.entry(index)));
  }

  paths(extension?: string) {
    const ending = endingOf(extension);
    const paths = this.#pathsByEnding.get(ending) ?? this.#directory.pathsEnding(ending);
    this.#pathsByEnding.set(ending, paths);
    return paths;
  }

  hasKind(extension: string) {
    return this.#directory.pathsEnding(endingOf(extension), 1).length > 0;
  }

  has(path: string) {
    return this.#directory.find(path) !== undefined;
  }

  size(path: string) {
    return this.#record(path)?.size;
  }

  async stamp(path: string) {
    const record = this.#record(path);
    return record && crcStamp(record.crc || (await this.#actualCrc(path)), record.size);
  }

  async read(pathOrEntry: string | VpkEntry) {
    const source = this.source(pathOrEntry);
    return source.read(0, source.size);
  }

  source(pathOrEntry: string | VpkEntry): ByteSource {
    const entry = typeof pathOrEntry === "string" ? this.entry(pathOrEntry) : pathOrEntry;
    if (!entry) throw this.#error("no-such-file", `it has no file ${pathOrEntry}`);
    return { name: entry.path, size: entry.size, read: (offset, length) => this.#readRange(entry, offset, length) };
  }

  async unreadableEntries() {
    const unreadable: UnreadableEntry[] = [];
    const files = new Map<number, DataFile | undefined>();
    for (let index = 0; index < this.entryCount; index++) {
      const { archiveIndex, offset, size, preloadSize } = this.#directory.record(index);
      if (size === preloadSize) continue;
      if (!files.has(archiveIndex)) files.set(archiveIndex, await this.#storage.dataFile(archiveIndex));
      const data = files.get(archiveIndex);
      if (data && holds(data, offset, size - preloadSize)) continue;
      unreadable.push({ entry: this.#directory.entry(index), code: data ? "truncated" : "archive-missing" });
    }
    return unreadable;
  }

  verify(options: VpkVerifyOptions = {}) {
    return verifyArchive(this, this.#storage, options);
  }

  /** Some packers leave every CRC at 0, which would give all files of one size the same stamp. */
  async #actualCrc(path: string): Promise<number> {
    try {
      return await crcOf(this.source(path));
    } catch (error) {
      if (error instanceof FormatError) return 0;
      throw error;
    }
  }

  #record(path: string) {
    const index = this.#directory.find(path);
    return index === undefined ? undefined : this.#directory.record(index);
  }

  async #readRange(entry: VpkEntry, offset: number, length: number): Promise<Uint8Array> {
    if (!(offset >= 0 && length >= 0 && offset + length <= entry.size)) {
      throw this.#error("truncated", `bytes up to ${offset + length} are needed, but ${entry.path} has ${entry.size}`);
    }
    const preload = this.#directory.preload(entry).subarray(offset, offset + length);
    // An entry that lies wholly in the tree may name a numbered file that does not exist.
    if (preload.length === length) return preload;
    const { source, start } = await this.#dataFileOf(entry);
    const storedOffset = start + entry.offset + offset + preload.length - entry.preloadSize;
    const stored = await source.read(storedOffset, length - preload.length);
    return preload.length === 0 ? stored : concatBytes([preload, stored]);
  }

  async #dataFileOf({ storedPath, archiveIndex, offset, size, preloadSize }: VpkEntry): Promise<DataFile> {
    const data = await this.#storage.dataFile(archiveIndex);
    if (!data) {
      const name = numberedFileName(fileName(this.file ?? "*"), archiveIndex);
      throw this.#error(
        "archive-missing",
        `${storedPath} is stored in ${name}, which is missing. Put it beside this file`,
      );
    }
    if (holds(data, offset, size - preloadSize)) return data;
    const end = data.start + offset + size - preloadSize;
    const reason = `${storedPath} ends at byte ${end}, but the file has ${data.source.size} bytes. Download it again`;
    throw new FormatError("truncated", { file: data.source.name ?? this.file, reason });
  }

  #error(code: string, reason: string): FormatError {
    return new FormatError(code, { file: this.file, reason });
  }
}

function endingOf(extension: string | undefined): string {
  return extension ? normalizePath(`.${extension}`) : "";
}
