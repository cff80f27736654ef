import { statSync } from "node:fs";
import { type ByteSource, crc32 } from "@modmend/binary";
import type { TaskOptions } from "@modmend/plan/internal";
import type { Listing } from "../host.js";
import { pieces } from "../pieces.js";
import { cutOff, damaged, encrypted, inVolumes } from "../policy.js";
import type { ArchiveMember } from "../types.js";
import { rangeOf, type Scratch } from "./scratch.js";

/** Why an {@link Extractor} could not read an archive's directory. */
export type ArchiveFault = "encrypted" | "truncated" | "split" | "damaged";

/**
 * Reads 7z and rar archives on disk. It decides nothing, and never makes a file by a name from the archive: the
 * toolkit judges the listing before it asks for any content.
 */
export interface Extractor {
  /** Lists the members in the order in which they are stored. */
  list(
    file: string,
    options: { format: "7z" | "rar"; signal?: AbortSignal | undefined },
  ): Promise<{ members: ArchiveMember[] } | { fault: ArchiveFault }>;
  /**
   * Writes the content of every member, end to end and in the order of the listing, to the new file `target`. It
   * stops after `maxBytes`, and resolves to whether it met no error.
   */
  extract(
    file: string,
    options: { format: "7z" | "rar"; target: string; maxBytes: number; signal?: AbortSignal | undefined },
  ): Promise<boolean>;
}

const REFUSALS = {
  encrypted,
  truncated: cutOff,
  split: inVolumes,
  damaged: (file: string) => damaged(file, "its directory cannot be read"),
};

export function listWith(extractor: Extractor, scratch: Scratch) {
  return async (source: ByteSource, format: "7z" | "rar", file: string, { signal }: TaskOptions): Promise<Listing> => {
    const path = await scratch.onDisk(source);
    const listed = await extractor.list(path, { format, signal });
    if ("fault" in listed) throw REFUSALS[listed.fault](file);
    const { members } = listed;
    return { members, unpack: () => unpackAll({ extractor, scratch, path, format, file, members, signal }) };
  };
}

async function unpackAll(job: {
  extractor: Extractor;
  scratch: Scratch;
  path: string;
  format: "7z" | "rar";
  file: string;
  members: readonly ArchiveMember[];
  signal: AbortSignal | undefined;
}) {
  const { members, file, signal } = job;
  const sizeOf = ({ kind, size }: ArchiveMember) => (kind === "file" ? size : 0);
  const maxBytes = members.reduce((total, member) => total + sizeOf(member), 0);
  const target = job.scratch.newPath();
  const clean = await job.extractor.extract(job.path, { format: job.format, target, maxBytes, signal });
  const written = statSync(target).size;
  const unpacked: (ByteSource | Error)[] = [];
  let offset = 0;
  for (const member of members) {
    const source = rangeOf(target, offset, sizeOf(member));
    offset += source.size;
    const intact = source.size === 0 || (offset <= written && (await hasCrc(source, member.crc, clean)));
    unpacked.push(intact ? source : damaged(`${file} > ${member.path}`, "its CRC is wrong"));
  }
  return unpacked;
}

async function hasCrc(source: ByteSource, expected: number | undefined, otherwise: boolean): Promise<boolean> {
  if (expected === undefined) return otherwise;
  let crc = 0;
  for await (const piece of pieces(source)) crc = crc32(piece, crc);
  return crc === expected;
}
