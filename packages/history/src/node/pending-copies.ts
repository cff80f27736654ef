import { FormatError } from "@modmend/binary";
import { damaged, isStrings, openEnvelope, sealEnvelope } from "../codec/envelope.js";
import type { HistoryAdapter } from "../history.js";
import type { ResourceFiles } from "./resource-files.js";
import { NEWER, readStored, removeStored, type StoreFault, signatureOf, writeStored } from "./store-files.js";
import type { StoredVersion } from "./stored-series.js";

/** The bytes of a resource's newest observed version. */
export interface PendingCopy {
  readonly resource: string;
  readonly build: string;
  readonly bytes: Uint8Array;
}

/** Files that were observed, and are not hashed into their series yet. A resource has one at most. */
export class PendingCopies {
  constructor(
    private readonly files: ResourceFiles,
    private readonly adapters: readonly HistoryAdapter[],
    private readonly onFault: (fault: StoreFault) => void,
  ) {}

  /** Whether a resource is observed by way of a copy. */
  takes(resource: string): boolean {
    return this.#adapterOf(resource) !== undefined;
  }

  signature(resource: string): string {
    return this.takes(resource) ? signatureOf(this.files.of(resource)) : "";
  }

  read(resource: string): PendingCopy | typeof NEWER | undefined {
    return this.signature(resource) === "" ? undefined : this.#open(this.files.of(resource));
  }

  /** Reads one at a time, since they are large. */
  *all(): Generator<PendingCopy> {
    for (const file of this.files.all()) {
      const copy = this.#open(file);
      if (copy && copy !== NEWER && this.takes(copy.resource)) yield copy;
    }
  }

  /** A file that the game shipped unreadable is no version. */
  versionsOf({ resource, build, bytes }: PendingCopy): StoredVersion[] {
    try {
      const snapshot = this.#adapterOf(resource)?.snapshot(bytes, resource);
      return snapshot ? [{ build, source: "observed", fingerprint: snapshot.fingerprint }] : [];
    } catch (error) {
      if (error instanceof FormatError) return [];
      throw error;
    }
  }

  write({ resource, build, bytes }: PendingCopy): Promise<void> {
    return writeStored(this.files.of(resource), sealEnvelope({ attachment: bytes, notes: [resource, build] }));
  }

  remove(resource: string): Promise<void> {
    return removeStored(this.files.of(resource));
  }

  #adapterOf(resource: string): HistoryAdapter | undefined {
    return this.adapters.find((adapter) => adapter.resourceOf(resource) === resource);
  }

  #open(file: string) {
    return readStored(file, (stored) => openPendingCopy(stored, file), this.onFault);
  }
}

function openPendingCopy(stored: Uint8Array, file: string): PendingCopy {
  const { notes, attachment } = openEnvelope(stored, file);
  const [resource, build] = isStrings(notes) ? notes : [];
  if (resource === undefined || build === undefined) throw damaged(file, "it does not say what it holds");
  return { resource, build, bytes: attachment };
}
