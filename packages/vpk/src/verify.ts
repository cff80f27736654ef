import { equalBytes } from "@modmend/binary/internal";
import type { Vpk, VpkCheck, VpkVerification, VpkVerifyOptions } from "./archive.js";
import { checkChunkHashes } from "./chunk-hashes.js";
import type { VpkEntry } from "./entry.js";
import { CLOSING_SUMS_SIZE, sectionOffsets } from "./header.js";
import { crcOf, hashRange } from "./pieces.js";
import { ReadBudget } from "./read-budget.js";
import { checkSignature } from "./signature.js";
import type { Storage } from "./storage.js";

export async function verifyArchive(vpk: Vpk, storage: Storage, { only }: VpkVerifyOptions): Promise<VpkVerification> {
  const { crc, badEntries } = await checkCrcs(vpk, storage);
  const md5 = only ? "absent" : await checkClosingSums(vpk, storage);
  const chunkHashes = only ? "absent" : await checkChunkHashes(vpk, storage);
  const signature = only ? "absent" : await checkSignature(vpk.header, storage.directoryFile);
  const checks = { md5, chunkHashes, signature, crc };
  return { verdict: verdictOf(checks), checks, badEntries };
}

function verdictOf({ md5, chunkHashes, signature, crc }: VpkVerification["checks"]): VpkVerification["verdict"] {
  if (md5 === "bad" || chunkHashes === "bad") return "bad-hash";
  if (signature === "bad") return "bad-signature";
  return crc === "bad" ? "bad-crc" : "valid";
}

async function checkCrcs(vpk: Vpk, storage: Storage) {
  const unreadable = new Map((await vpk.unreadableEntries()).map(({ entry, code }) => [entry.index, code]));
  const badEntries: VpkVerification["badEntries"][number][] = [];
  const budget = new ReadBudget(vpk.file);
  // In storage order, the disk is read forwards, and entries that share their bytes are neighbours.
  const entries = vpk.entries().toSorted((a, b) => a.archiveIndex - b.archiveIndex || a.offset - b.offset);
  let last: { entry: VpkEntry; actualCrc: number } | undefined;
  for (const entry of entries) {
    if (unreadable.get(entry.index) === "truncated") badEntries.push({ entry });
    if (unreadable.has(entry.index)) continue;
    const known = last && sameBytes(last.entry, entry) ? last.actualCrc : undefined;
    const storedSize = known === undefined ? entry.size - entry.preloadSize : 0;
    if (storedSize > 0) budget.spend(storedSize, await storage.dataFile(entry.archiveIndex));
    last = { entry, actualCrc: known ?? (await crcOf(vpk.source(entry))) };
    if (last.actualCrc !== entry.crc) badEntries.push(last);
  }
  const crc: VpkCheck = badEntries.length > 0 ? "bad" : unreadable.size > 0 ? "archive-missing" : "ok";
  return { crc, badEntries };
}

function sameBytes(a: VpkEntry, b: VpkEntry): boolean {
  const sameRange = a.archiveIndex === b.archiveIndex && a.offset === b.offset && a.size === b.size;
  return sameRange && a.preloadSize === 0 && b.preloadSize === 0;
}

async function checkClosingSums({ header }: Vpk, { directoryFile }: Storage): Promise<VpkCheck> {
  if (header.closingSumsSize === 0) return "absent";
  const offsets = sectionOffsets(header);
  if (header.closingSumsSize !== CLOSING_SUMS_SIZE || offsets.signature > directoryFile.size) return "bad";
  const ranges = [
    [header.headerSize, header.treeSize],
    [offsets.chunkHashes, header.chunkHashesSize],
    [0, offsets.closingSums + 32],
  ] as const;
  for (const [index, [start, length]] of ranges.entries()) {
    const declared = await directoryFile.read(offsets.closingSums + index * 16, 16);
    if (!equalBytes(declared, await hashRange(directoryFile, start, length))) return "bad";
  }
  return "ok";
}
