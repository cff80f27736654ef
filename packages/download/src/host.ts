import type { ByteSource } from "@modmend/binary";
import { toByteSource } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import type { ArchiveMember } from "./types.js";

/** A place for the unpacked bytes of one member. */
export interface Stage {
  write(bytes: Uint8Array): void;
  finish(): ByteSource;
}

/** An archive whose directory has been read. */
export interface Listing {
  readonly members: readonly ArchiveMember[];
  /** Gives each member's bytes, or the reason that they are lost, in the order of `members`. */
  unpack(task: TaskOptions): Promise<(ByteSource | Error)[]>;
}

/** What differs between a browser and Node. */
export interface DownloadHost {
  stage(size: number): Stage;
  /** Reads a 7z or rar, where the host can. */
  listForeign?:
    | ((source: ByteSource, format: "7z" | "rar", file: string, task: TaskOptions) => Promise<Listing>)
    | undefined;
}

const BLOB_BYTES = 64 * 2 ** 20;

export function memoryStage(size: number): Stage {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  return {
    write: (bytes) => void pieces.push(new Uint8Array(bytes)),
    // A browser may keep a large Blob on disk.
    finish: () => toByteSource(size > BLOB_BYTES ? new Blob(pieces.splice(0)) : concatBytes(pieces.splice(0))),
  };
}
