import { orUndefined } from "@modmend/binary/internal";
import { damaged, isStrings, openTrees } from "../codec/stored-trees.js";
import type { HistoryAdapter } from "../history.js";
import type { StoredVersion } from "./stored-series.js";

/** A `.pending` file. Release 0.1 stored the newest version of some resources as a plain copy, to hash it later. */
export interface PendingCopy {
  readonly resource: string;
  readonly build: string;
  /** Hashes the copy. A file that the game shipped unreadable gives no version. */
  versions(): StoredVersion[];
}

/** Gives `undefined` for a copy that none of the adapters tracks. */
export function openPendingCopy(
  stored: Uint8Array,
  file: string,
  adapters: readonly HistoryAdapter[],
): PendingCopy | undefined {
  const { notes, tail } = openTrees(stored, file);
  const [resource, build] = isStrings(notes) ? notes : [];
  if (resource === undefined || build === undefined) throw damaged(file, "it does not say what it holds");
  const adapter = adapters.find((it) => it.resourceOf(resource) === resource);
  if (!adapter) return undefined;
  const versions = (): StoredVersion[] => {
    const snapshot = orUndefined(() => adapter.snapshot(tail, resource));
    return snapshot ? [{ build, source: "observed", fingerprint: snapshot.fingerprint }] : [];
  };
  return { resource, build, versions };
}
