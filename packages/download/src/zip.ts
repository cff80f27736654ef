import { type ByteSource, crc32 } from "@modmend/binary";
import { ModmendError } from "@modmend/plan/internal";
import type { Entry } from "@zip.js/zip.js/lib/zip-core-native.js";
import type { DownloadHost, Listing } from "./host.js";
import type { DownloadLimits } from "./limits.js";
import { checkMemberCount, cutOff, damaged, encrypted, inVolumes, refusal } from "./policy.js";
import type { ArchiveMember } from "./types.js";

const loadLibrary = () => import("@zip.js/zip.js/lib/zip-core-native.js");
type Library = Awaited<ReturnType<typeof loadLibrary>>;

const UNIX_TYPE_MASK = 0o170000;
const ORDINARY_UNIX_TYPES = [0, 0o100000, 0o040000, 0o010000]; // Info-ZIP marks a file read from a pipe as a FIFO.

/** Reads a zip's directory. Names are left for our own policy to judge. */
export async function listZip(source: ByteSource, file: string, host: DownloadHost, limits: DownloadLimits) {
  const zip = await loadLibrary();
  const reader = new zip.ZipReader(rangeReader(zip, source), { useWebWorkers: false, filenameValidation: "tolerant" });
  const entries: Entry[] = [];
  let declared = 0;
  const onprogress = (_: number, total: number) => {
    declared = total;
  };
  try {
    for await (const entry of reader.getEntriesGenerator({ onprogress })) {
      checkMemberCount(file, Math.max(declared, entries.push(entry)), limits);
    }
  } catch (error) {
    throw explain(zip, error, file);
  }
  const listing: Listing = {
    members: entries.map(describeEntry),
    async unpack({ signal }) {
      const unpacked: (ByteSource | Error)[] = [];
      for (const entry of entries) {
        signal?.throwIfAborted();
        const lost = (error: unknown) => explain(zip, error, `${file} > ${entry.filename}`);
        unpacked.push(await unpackEntry(entry, host, signal).catch(lost));
      }
      return unpacked;
    },
  };
  return listing;
}

function rangeReader(zip: Library, source: ByteSource) {
  return new (class extends zip.Reader<ByteSource> {
    override size = source.size;
    override async readUint8Array(offset: number, length: number) {
      const start = Math.min(Math.max(offset, 0), source.size);
      return new Uint8Array(await source.read(start, Math.min(length, source.size - start)));
    }
  })(source);
}

function describeEntry(entry: Entry): ArchiveMember {
  const special = entry.symlink || !ORDINARY_UNIX_TYPES.includes((entry.unixMode ?? 0) & UNIX_TYPE_MASK);
  // Windows PowerShell ends a folder's name with a backslash.
  const kind = special ? "link" : entry.directory || entry.filename.endsWith("\\") ? "folder" : "file";
  return { path: entry.filename, size: entry.uncompressedSize, kind, encrypted: entry.encrypted, crc: entry.crc32 };
}

async function unpackEntry(entry: Entry, host: DownloadHost, signal: AbortSignal | undefined): Promise<ByteSource> {
  const stage = host.stage(entry.uncompressedSize);
  if (entry.directory) return stage.finish();
  let size = 0;
  let crc = 0;
  const write = (bytes: Uint8Array) => {
    size += bytes.length;
    if (size > entry.uncompressedSize) throw new Error("it is larger than its directory says");
    crc = crc32(bytes, crc);
    stage.write(bytes);
  };
  await entry.getData(new WritableStream({ write }), { checkCrc32: false, ...(signal && { signal }) });
  if (size !== entry.uncompressedSize || crc !== (entry.crc32 ?? crc) >>> 0) throw new Error("its CRC is wrong");
  return stage.finish();
}

function explain(zip: Library, error: unknown, file: string): Error {
  if (error instanceof ModmendError) return error;
  // A cancellation or a full disk is no fault of the archive.
  if (!(error instanceof Error) || error.name === "AbortError" || "syscall" in error) throw error;
  switch (error.message) {
    case zip.ERR_EOCDR_NOT_FOUND:
    case zip.ERR_BAD_FORMAT:
      return cutOff(file);
    case zip.ERR_ENCRYPTED_CENTRAL_DIRECTORY:
      return encrypted(file);
    case zip.ERR_SPLIT_ZIP_FILE:
      return inVolumes(file);
    case zip.ERR_UNSUPPORTED_COMPRESSION:
      return refusal("unsupported-compression", file, "is packed by a method other than Deflate. Extract it first.");
    default:
      return damaged(file, error.message.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()) || "bad data");
  }
}
