import { ModmendError } from "@modmend/plan/internal";
import type { DownloadLimits } from "./limits.js";
import type { ArchiveMember } from "./types.js";

const EXPANSION_FREE_BYTES = 256 * 2 ** 20;
const MAX_PATH_LENGTH = 1024;
// Windows drops trailing spaces from a name, so ".. " climbs too.
const LEAVES_ARCHIVE = /^[\\/]|^[a-z]:|(^|[\\/])\.\. *([\\/]|$)|\0/i;

/** What one download has unpacked so far. */
export interface Budget {
  readonly limits: DownloadLimits;
  readonly packedBytes: number;
  bytes: number;
  members: number;
}

export function refusal(code: string, file: string, reason: string): ModmendError {
  return new ModmendError(code, `${file} ${reason}`);
}

export const cutOff = (file: string) =>
  refusal("truncated", file, "is cut off before its end, so its download did not finish. Download it again.");

export const encrypted = (file: string) =>
  refusal("encrypted", file, "is protected by a password. Extract it yourself and use the files inside.");

export const damaged = (file: string, detail: string) =>
  refusal("damaged-archive", file, `is damaged (${detail}). Download it again.`);

export const inVolumes = (file: string) =>
  refusal("split-archive", file, "is one volume of several. Extract them together and use the files inside.");

export const holdsLink = (file: string, path: string) =>
  refusal("link", file, `holds a link, ${path}, which could point anywhere. It must hold the file itself.`);

export function pastLimit(file: string, found: string, limit: string | number): ModmendError {
  return refusal("limit-exceeded", file, `${found}, and the limit is ${limit}. Use the VPK that you need by itself.`);
}

export function checkMemberCount(file: string, count: number, { members }: DownloadLimits): void {
  if (count > members) throw pastLimit(file, `holds more than ${members} files`, members);
}

/** Refuses an archive from its directory alone, and charges what it will unpack to the budget. */
export function admit(file: string, members: readonly ArchiveMember[], budget: Budget): void {
  checkMemberCount(file, budget.members + members.length, budget.limits);
  for (const { path, kind, encrypted: isEncrypted } of members) {
    if (path.length > MAX_PATH_LENGTH) throw pastLimit(file, `has a path ${path.length} long`, MAX_PATH_LENGTH);
    if (LEAVES_ARCHIVE.test(path)) {
      throw refusal("unsafe-path", file, `holds ${path}, a path that leaves the archive. Do not extract it.`);
    }
    if (kind === "link") throw holdsLink(file, path);
    if (isEncrypted) throw encrypted(file);
  }
  const bytes = members.reduce((total, { size }) => total + size, budget.bytes);
  const { limits, packedBytes } = budget;
  if (!(bytes <= limits.bytes)) throw pastLimit(file, `unpacks to ${bytes} bytes`, limits.bytes);
  if (bytes > EXPANSION_FREE_BYTES && bytes > packedBytes * limits.expansion) {
    throw pastLimit(file, `unpacks to ${Math.round(bytes / packedBytes)} times its size`, limits.expansion);
  }
  budget.bytes = bytes;
  budget.members += members.length;
}
