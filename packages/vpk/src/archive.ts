import type { ByteSource, FileSet } from "@modmend/binary";
import type { VpkEntry } from "./entry.js";
import type { VpkHeader } from "./header.js";

/** The result of one kind of check. `absent` means that the archive has no such checksum. */
export type VpkCheck = "ok" | "bad" | "absent" | "archive-missing";

/** Settings of `verify`. */
export interface VpkVerifyOptions {
  /** Checks each file's CRC and nothing else, in one pass. The other checks are then given as `absent`. */
  only?: "crc" | undefined;
}

/** What verification found. */
export interface VpkVerification {
  /** The first fault in this order, or `valid`. A numbered file that is not there is no fault. */
  readonly verdict: "bad-hash" | "bad-signature" | "bad-crc" | "valid";
  /** Each kind of check. `md5` stands for the three closing sums. A signature is checked against its own key. */
  readonly checks: Readonly<Record<"md5" | "chunkHashes" | "signature" | "crc", VpkCheck>>;
  /** The entries whose content does not have the declared CRC. `actualCrc` is absent for those that are cut off. */
  readonly badEntries: readonly { readonly entry: VpkEntry; readonly actualCrc?: number }[];
}

/** An entry whose bytes are not all there. */
export interface UnreadableEntry {
  /** The entry. */
  readonly entry: VpkEntry;
  /** The code of the error that reading it would give. */
  readonly code: "truncated" | "archive-missing";
}

/**
 * An open archive. It holds the directory and no file handle, so there is nothing to close.
 *
 * Paths may be given in any case and with either separator. When several entries have one path, the first is used.
 */
export interface Vpk extends FileSet {
  /** The name given in errors. */
  readonly file: string | undefined;
  /** The version and section sizes. */
  readonly header: VpkHeader;
  /** The number of entries, duplicates included. */
  readonly entryCount: number;
  /** Every entry in directory order, duplicates included. */
  entries(): readonly VpkEntry[];
  /** The entry for a path, or `undefined` when there is none. */
  entry(path: string): VpkEntry | undefined;
  /** The groups of entries that have one path in normal form. */
  duplicates(): readonly (readonly VpkEntry[])[];
  /** Reads a whole file, without checking its CRC. The result may be a view of the input bytes: do not modify it. */
  read(pathOrEntry: string | VpkEntry): Promise<Uint8Array>;
  /** Gives one file as a source, to read part of it or to copy it without holding it in memory. */
  source(pathOrEntry: string | VpkEntry): ByteSource;
  /** Finds entries that run past the end of their file, or whose numbered file is absent. It reads no content. */
  unreadableEntries(): Promise<readonly UnreadableEntry[]>;
  /** Checks every CRC, MD5 sum, chunk hash and signature, reading the whole archive in small pieces. */
  verify(options?: VpkVerifyOptions): Promise<VpkVerification>;
}
