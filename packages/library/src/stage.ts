import { closeSync, fsyncSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ByteSource } from "@modmend/binary";
import { createHasher } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import type { Variant } from "@modmend/download";
import { pieces } from "@modmend/download/internal";
import { archiveIdentity, openArchive } from "@modmend/game";
import { writeFailure } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { ArchiveRecord, Move } from "@modmend/overlay/node/internal";
import { onDisk, partPath, STAGING_FOLDER } from "@modmend/overlay/node/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import { counted, ModmendError, step } from "@modmend/plan/internal";
import { streamVpk } from "@modmend/vpk";
import { stagingName } from "./moves.js";

/** A variant's files, flushed to the staging folder. */
export interface Staged extends Pick<ArchiveRecord, "variant" | "content" | "parts"> {
  via: string;
}

const BYTES_BETWEEN_STEPS = 16 * 2 ** 20;
// A VPK cannot hold a name that is only an extension, such as .gitignore.
const UNPACKABLE = /(^|\/)\.[^/.]*$/;

/** Copies a variant's VPK, or packs its loose files, and checks that the copy opens whole. */
export async function stageVariant(install: Install, variant: Variant): Promise<Staged> {
  const via = stagingName("new");
  const fileOf = (index?: number) => join(onDisk(install, STAGING_FOLDER), partPath(via, index));
  const loose = () => variant.files.paths().filter((path) => !UNPACKABLE.test(path));
  const contents: { index?: number | undefined; bytes: AsyncIterable<Uint8Array> }[] = variant.vpk
    ? variant.parts.map(({ index, source }) => ({ index, bytes: pieces(source) }))
    : [{ bytes: streamVpk(loose().map((path) => [path, () => variant.source(path)] as const)) }];
  const parts: Staged["parts"] = [];
  for (const { index, bytes } of contents) {
    const progress = stepper(install.options, "writing", `Copying ${variant.label}`);
    parts.push({ index, ...(await writeFlushed(fileOf(index), bytes, progress)) });
  }
  const copy = await openArchive({ file: fileOf(), chunks: parts.slice(1).map(({ index }) => fileOf(index)) });
  const lost = await copy.unreadableEntries();
  if (lost.length > 0) {
    const message = `${variant.path} is incomplete: ${lost.length} of its files cannot be read. Download it again.`;
    throw new ModmendError("incomplete-download", message);
  }
  // Some packers write no checksums at all, which is no damage.
  const damaged = (await copy.verify({ only: "crc" })).badEntries.filter(({ entry }) => entry.crc !== 0);
  if (damaged[0]) {
    const others = damaged.length > 1 ? ` and ${counted(damaged.length - 1, "other file")}` : "";
    const message = `${variant.path} is damaged: the checksum of ${damaged[0].entry.path}${others} is wrong. Download it again.`;
    throw new ModmendError("damaged-download", message);
  }
  return { via, variant: variant.label, content: await archiveIdentity(copy), parts };
}

export function placeStaged({ via, parts }: Staged, to: string): Move {
  return { via, to, parts: parts.map(({ index }) => ({ index })) };
}

/** The SHA-256 of a file of any size. It can be cancelled part-way. */
export async function hashSource(source: ByteSource, options: TaskOptions): Promise<string> {
  const hasher = createHasher("sha256");
  const progress = stepper({ signal: options.signal }, "verifying", "");
  for await (const piece of pieces(source)) {
    hasher.update(piece);
    await progress(piece.length);
  }
  return toHex(hasher.digest());
}

function stepper(options: TaskOptions, stage: "writing" | "verifying", message: string) {
  let sinceStep = BYTES_BETWEEN_STEPS;
  return async (byteCount: number) => {
    sinceStep += byteCount;
    if (sinceStep < BYTES_BETWEEN_STEPS) return;
    sinceStep = 0;
    await step(options, { stage, message, done: 0, total: 1 });
  };
}

async function writeFlushed(
  file: string,
  bytes: AsyncIterable<Uint8Array>,
  progress: (count: number) => Promise<void>,
) {
  const writing = <T>(operation: () => T): T => {
    try {
      return operation();
    } catch (error) {
      throw writeFailure(dirname(dirname(file)), error);
    }
  };
  const hasher = createHasher("sha256");
  let size = 0;
  writing(() => mkdirSync(dirname(file), { recursive: true }));
  const handle = writing(() => openSync(file, "wx"));
  try {
    for await (const piece of bytes) {
      await progress(piece.length);
      writing(() => writeFileSync(handle, piece));
      hasher.update(piece);
      size += piece.length;
    }
    writing(() => fsyncSync(handle));
  } finally {
    closeSync(handle);
  }
  return { size, sha256: toHex(hasher.digest()) };
}
