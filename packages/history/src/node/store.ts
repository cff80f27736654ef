import { rmSync } from "node:fs";
import { join } from "node:path";
import { retryWhileLocked } from "@modmend/binary/node";
import {
  collectBindings,
  createSeries,
  type HistoryAdapter,
  type ModelBinding,
  type ModelBindings,
  type Series,
} from "../history.js";
import type { Span } from "../span.js";
import { openPendingCopy, type PendingCopy } from "./pending-copy.js";
import { ResourceFiles } from "./resource-files.js";
import { NEWER, parseRows, printRows, readStored, type StoreFault, signatureOf, writeStored } from "./store-files.js";
import { addVersions, encodeStoredSeries, openStoredSeries, type StoredVersion, sightingIn } from "./stored-series.js";

/** The small files beside the series. Each has rows of three strings. */
type Table = "bindings" | "pins";
const COLUMNS = 3;

type Label = Omit<StoredVersion, "fingerprint">;

/** The files of one install's history: a series for each resource, and two small tables. Reading writes nothing. */
export class Store {
  readonly #series: ResourceFiles;
  readonly #pending: ResourceFiles;
  readonly #loaded = new Map<string, { signature: string; series: Series | undefined }>();
  #bindings: { signature: string; known: ModelBindings } | undefined;

  constructor(
    private readonly folder: string,
    private readonly adapters: readonly HistoryAdapter[],
    private readonly onFault: (fault: StoreFault) => void,
  ) {
    this.#series = new ResourceFiles(join(folder, "series"), ".mmfp");
    this.#pending = new ResourceFiles(join(folder, "series"), ".pending");
  }

  /** Changes whenever a resource's stored versions may have. */
  signature(resource: string): string {
    const pending = signatureOf(this.#pending.of(resource));
    return signatureOf(this.#series.of(resource)) + (pending && `+${pending}`);
  }

  series(resource: string): Series | undefined {
    const signature = this.signature(resource);
    const loaded = this.#loaded.get(resource);
    if (loaded?.signature === signature) return loaded.series;
    const { versions } = this.#read(resource);
    const series = versions.length > 0 ? createSeries(versions) : undefined;
    this.#loaded.set(resource, { signature, series });
    return series;
  }

  /** Each stored resource, with the build and source of its versions. */
  contents(): Map<string, readonly Label[]> {
    const contents = new Map<string, readonly Label[]>();
    for (const file of this.#series.all()) {
      const opened = readStored(file, (bytes) => openStoredSeries(bytes, file), this.onFault);
      if (opened && opened !== NEWER) contents.set(opened.resource, opened.labels);
    }
    for (const file of this.#pending.all()) {
      const copy = this.#readPending(file);
      if (!copy || copy === NEWER) continue;
      // A copy needs hashing only to compare it with other versions.
      const labels: readonly Label[] = contents.has(copy.resource)
        ? this.#read(copy.resource).versions.map(({ build, source }) => ({ build, source }))
        : [{ build: copy.build, source: "observed" }];
      contents.set(copy.resource, labels);
    }
    return contents;
  }

  /**
   * Adds versions to a series, and moves the resource's pending copy into it. Returns how many versions are new, which
   * is none when a file of the resource is from a newer modmend.
   */
  add(resource: string, added: readonly StoredVersion[], watched?: Span): number {
    const { versions: before, isNewer, hasPending } = this.#read(resource);
    if (isNewer) return 0;
    const after = addVersions(before, [...sightingIn(watched, before), ...added], this.#pinnedBuilds(resource, before));
    const versions = after ?? before;
    if (after || (hasPending && versions.length > 0)) {
      writeStored(this.#series.of(resource), encodeStoredSeries(resource, versions), hasPending || undefined);
    }
    // The copy goes only once the series is on the disk. If a kill leaves both, reading the copy again adds nothing.
    if (hasPending) retryWhileLocked(() => rmSync(this.#pending.of(resource), { force: true }));
    const known = new Set(before.map(({ fingerprint }) => fingerprint.digest));
    return versions.filter(({ fingerprint }) => !known.has(fingerprint.digest)).length;
  }

  bindings(): ModelBindings {
    const signature = signatureOf(this.#tableFile("bindings"));
    if (this.#bindings?.signature !== signature) {
      const rows = (this.rows("bindings") ?? []).map(([hero = "", field = "", model = ""]) => ({ hero, field, model }));
      this.#bindings = { signature, known: collectBindings(rows) };
    }
    return this.#bindings.known;
  }

  addBindings(added: readonly ModelBinding[]): void {
    if (added.length === 0) return;
    const { bindings } = collectBindings([...this.bindings().bindings, ...added]);
    this.setRows(
      "bindings",
      bindings.map(({ hero, field, model }) => [hero, field, model]),
    );
  }

  /** `undefined` when the file is from a newer modmend. */
  rows(table: Table): string[][] | undefined {
    const file = this.#tableFile(table);
    const rows = readStored(file, (bytes) => parseRows(bytes, COLUMNS, file), this.onFault);
    return rows === NEWER ? undefined : (rows ?? []);
  }

  setRows(table: Table, rows: readonly (readonly string[])[]): void {
    const stored = this.rows(table);
    if (stored && JSON.stringify(stored) !== JSON.stringify(rows)) writeStored(this.#tableFile(table), printRows(rows));
  }

  /** A resource's versions, with that of its pending copy. */
  #read(resource: string): { versions: StoredVersion[]; isNewer: boolean; hasPending: boolean } {
    // The copy is read first, since another process may move it into the series at any time.
    const copy = this.#readPending(this.#pending.of(resource));
    const file = this.#series.of(resource);
    const series = readStored(file, (bytes) => openStoredSeries(bytes, file).versions(), this.onFault);
    const isNewer = copy === NEWER || series === NEWER;
    const stored = series === NEWER ? [] : (series ?? []);
    if (!copy || copy === NEWER) return { versions: stored, isNewer, hasPending: false };
    const versions = addVersions(stored, copy.versions(), this.#pinnedBuilds(resource, stored)) ?? stored;
    return { versions, isNewer, hasPending: true };
  }

  #readPending(file: string): PendingCopy | typeof NEWER | undefined {
    return readStored(file, (bytes) => openPendingCopy(bytes, file, this.adapters), this.onFault);
  }

  /** Pins that cannot be read may name any version. */
  #pinnedBuilds(resource: string, stored: readonly Label[]): string[][] {
    if (stored.length === 0) return [];
    const own = this.rows("pins")?.filter((row) => row[1] === resource);
    return own?.map((row) => row[2]?.split(" ") ?? []) ?? stored.map(({ build }) => [build]);
  }

  #tableFile(table: Table): string {
    return join(this.folder, `${table}.json`);
  }
}
