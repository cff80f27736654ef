import { existsSync } from "node:fs";
import { join } from "node:path";
import { equalBytes } from "@modmend/binary";
import {
  collectBindings,
  compareBuilds,
  createSeries,
  type HistoryAdapter,
  type ModelBinding,
  type ModelBindings,
  type Series,
} from "../history.js";
import { PendingCopies, type PendingCopy } from "./pending-copies.js";
import { ResourceFiles } from "./resource-files.js";
import { NEWER, parseRows, printRows, readStored, type StoreFault, signatureOf, writeStored } from "./store-files.js";
import { addVersions, encodeStoredSeries, openStoredSeries, type StoredVersion } from "./stored-series.js";

/** The small files beside the series, with the number of columns in each. `stamps` is only a cache. */
const TABLES = { bindings: 3, pins: 3, stamps: 2 };

type Label = Omit<StoredVersion, "fingerprint">;

/** The files of one install's history: for each resource a series and perhaps a pending copy, and three small tables. */
export class Store {
  readonly pending: PendingCopies;
  readonly #series: ResourceFiles;
  readonly #loaded = new Map<string, { signature: string; series: Series | undefined }>();
  #bindings: { signature: string; known: ModelBindings } | undefined;

  constructor(
    private readonly folder: string,
    deferred: readonly HistoryAdapter[],
    private readonly onFault: (fault: StoreFault) => void,
  ) {
    this.#series = new ResourceFiles(join(folder, "series"), ".mmfp");
    this.pending = new PendingCopies(new ResourceFiles(join(folder, "series"), ".pending"), deferred, onFault);
  }

  /** Changes whenever a resource's stored versions may have. */
  signature(resource: string): string {
    const pending = this.pending.signature(resource);
    return signatureOf(this.#series.of(resource)) + (pending && `+${pending}`);
  }

  series(resource: string): Series | undefined {
    const signature = this.signature(resource);
    const loaded = this.#loaded.get(resource);
    if (loaded?.signature === signature) return loaded.series;
    // The copy is read first, since another process may move it into the series at any time.
    const versions = this.#versionsWith(resource, this.pending.read(resource));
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
    for (const copy of this.pending.all()) {
      // Only beside other versions can a copy be a repeat, or push one out.
      const labels: Label[] = contents.has(copy.resource)
        ? this.#versionsWith(copy.resource, copy).map(({ build, source }) => ({ build, source }))
        : [{ build: copy.build, source: "observed" }];
      contents.set(copy.resource, labels);
    }
    return contents;
  }

  /** Returns how many versions are new, or `undefined` when the file is from a newer modmend. `keep` saves reading it back. */
  async add(
    resource: string,
    added: readonly StoredVersion[],
    pins: readonly string[][] | undefined,
    { keep = false } = {},
  ): Promise<number | undefined> {
    // Without the copy between them, two equal versions would pass for neighbours, and the later one be dropped.
    const copy = this.pending.read(resource);
    if (copy && copy !== NEWER) await this.absorb(copy, pins);
    return this.#extend(resource, added, pins, { keep });
  }

  /** As {@link add}, for a version that is not hashed yet. The copy before it goes into the series first. */
  async defer(copy: PendingCopy, pins: readonly string[][] | undefined): Promise<number | undefined> {
    const earlier = this.pending.read(copy.resource);
    if (earlier === NEWER) return undefined;
    if (earlier && equalBytes(earlier.bytes, copy.bytes) && compareBuilds(earlier.build, copy.build) <= 0) return 0;
    if (earlier && !(await this.absorb(earlier, pins))) return undefined;
    await this.pending.write(copy);
    return 1;
  }

  /** Moves a copy into its series, unless that is from a newer modmend. */
  async absorb(copy: PendingCopy, pins: readonly string[][] | undefined): Promise<boolean> {
    // The game may no longer have this version, so it has to be on the disk before its copy goes.
    const added = await this.#extend(copy.resource, this.pending.versionsOf(copy), pins, { flush: true });
    if (added !== undefined) await this.pending.remove(copy.resource);
    return added !== undefined;
  }

  bindings(): ModelBindings {
    const signature = signatureOf(this.#tableFile("bindings"));
    if (this.#bindings?.signature !== signature) {
      const rows = (this.rows("bindings") ?? []).map(([hero = "", field = "", model = ""]) => ({ hero, field, model }));
      this.#bindings = { signature, known: collectBindings(rows) };
    }
    return this.#bindings.known;
  }

  async addBindings(added: readonly ModelBinding[]): Promise<void> {
    if (added.length === 0 && this.has("bindings")) return;
    const { bindings } = collectBindings([...this.bindings().bindings, ...added]);
    await this.setRows(
      "bindings",
      bindings.map(({ hero, field, model }) => [hero, field, model]),
    );
  }

  has(table: keyof typeof TABLES): boolean {
    return this.rows(table) === undefined || existsSync(this.#tableFile(table));
  }

  /** `undefined` when the file is from a newer modmend. */
  rows(table: keyof typeof TABLES): string[][] | undefined {
    const file = this.#tableFile(table);
    const rows = readStored(file, (bytes) => parseRows(bytes, TABLES[table], file), this.onFault);
    return rows === NEWER ? undefined : (rows ?? []);
  }

  async setRows(table: keyof typeof TABLES, rows: readonly (readonly string[])[]): Promise<void> {
    const stored = this.rows(table);
    const file = this.#tableFile(table);
    if (stored && (JSON.stringify(stored) !== JSON.stringify(rows) || !existsSync(file)))
      await writeStored(file, printRows(rows), table === "stamps" ? { flush: false } : {});
  }

  async #extend(
    resource: string,
    added: readonly StoredVersion[],
    pins: readonly string[][] | undefined,
    { keep, flush }: { keep?: boolean; flush?: boolean },
  ): Promise<number | undefined> {
    const stored = this.#versions(resource) ?? [];
    if (stored === NEWER) return undefined;
    const versions = addVersions(stored, added, pinnedBuilds(resource, stored, pins));
    if (!versions) return 0;
    await writeStored(this.#series.of(resource), encodeStoredSeries(resource, versions), { flush });
    if (keep) this.#loaded.set(resource, { signature: this.signature(resource), series: createSeries(versions) });
    const known = new Set(stored.map((version) => version.fingerprint.digest));
    return versions.filter((version) => !known.has(version.fingerprint.digest)).length;
  }

  #versions(resource: string) {
    const file = this.#series.of(resource);
    if (signatureOf(file) === "") return undefined;
    return readStored(file, (bytes) => openStoredSeries(bytes, file).versions(), this.onFault);
  }

  /** The versions that a series would have after {@link absorb}. */
  #versionsWith(resource: string, copy: PendingCopy | typeof NEWER | undefined): StoredVersion[] {
    const read = this.#versions(resource);
    const stored = read === NEWER || !read ? [] : read;
    if (copy === NEWER || !copy) return stored;
    return (
      addVersions(stored, this.pending.versionsOf(copy), pinnedBuilds(resource, stored, this.rows("pins"))) ?? stored
    );
  }

  #tableFile(table: string): string {
    return join(this.folder, `${table}.json`);
  }
}

/** Pins that cannot be read may name any version. */
function pinnedBuilds(resource: string, stored: readonly Label[], pins: readonly string[][] | undefined): string[][] {
  const own = pins?.filter((row) => row[1] === resource);
  return own?.map((row) => row[2]?.split(" ") ?? []) ?? stored.map(({ build }) => [build]);
}
