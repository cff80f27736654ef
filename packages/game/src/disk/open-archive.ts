import { FormatError } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import type { Vpk } from "@modmend/vpk";
import { readFailure, systemCode } from "../game-error.js";
import { type ArchiveFiles, chunkNumber } from "./archive-files.js";

/**
 * Opens an archive that a scan found, with its chunks even under the names that disabling gave them.
 * Rejects with a `FormatError` when it is damaged, and with a {@link GameError} when it cannot be read.
 */
export async function openArchive({ file, chunks }: Pick<ArchiveFiles, "file" | "chunks">): Promise<Vpk> {
  // Loaded here, because a launch with nothing to do opens no archive.
  const { openVpk } = await import("@modmend/vpk");
  try {
    return await openVpk(fileSource(file), {
      openArchive(index) {
        const chunk = chunks.find((path) => chunkNumber(path) === index);
        return chunk === undefined ? undefined : fileSource(chunk);
      },
    });
  } catch (error) {
    throw error instanceof FormatError || !systemCode(error) ? error : readFailure(file, error);
  }
}
