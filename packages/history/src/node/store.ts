import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { collectBindings, createSeries, type ModelBinding, type ModelBindings, type Series } from "../history.js";
import { NEWER, parseRows, printRows, readStored, type StoreFault, signatureOf, writeStored } from "./store-files.js";
import {
  addVersions,
  encodeStoredSeries,
  openStoredSeries,
  SERIES_EXTENSION,
  type StoredVersion,
  seriesFileName,
} from "./stored-series.js";

/** The small files beside the series, with the number of columns in each. `stamps` is only a cache. */
const TABLES = { bindings: 3, pins: 3, stamps: 2 };

/** The files of one install's history: a series for each resource, and three small tables. */
export class Store {
  readonly #files = new Map<string, string>();
  readonly #loaded = new Map<string, { signature: string; series: Series | undefined }>();
  #bindings: { signature: string; known: ModelBindings } | undefined;

  constructor(
    private readonly folder: string,
    private readonly onFault: (fault: StoreFault) => void,
  ) {}

  /** Changes whenever a resource's stored versions may have. */
  signature(resource: string): string {
    return signatureOf(this.#seriesFile(resource));
  }

  series(resource: string): Series | undefined {
    const signature = this.signature(resource);
    const loaded = this.#loaded.get(resource);
    if (loaded?.signature === signature) return loaded.series;
    const versions = this.#versions(resource);
    const series = versions === NEWER || !versions ? undefined : createSeries(versions);
    this.#loaded.set(resource, { signature, series });
    return series;
  }

  /** Each stored resource, with the build and source of its versions. */
  contents() {
    const folder = join(this.folder, "series");
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(SERIES_EXTENSION)) : [];
    return names.flatMap((name) => {
      const opened = readStored(join(folder, name), (bytes) => openStoredSeries(bytes, name), this.onFault);
      return opened === NEWER || !opened ? [] : [{ resource: opened.resource, versions: opened.labels }];
    });
  }

  /** Returns how many versions are new, or `undefined` when the file is from a newer modmend. `keep` saves reading it back. */
  async add(
    resource: string,
    added: readonly StoredVersion[],
    pins: readonly string[][] | undefined,
    { keep = false } = {},
  ): Promise<number | undefined> {
    const stored = this.#versions(resource) ?? [];
    if (stored === NEWER) return undefined;
    // Pins that cannot be read may name any version.
    const pinned =
      pins?.filter((row) => row[1] === resource).map((row) => row[2]?.split(" ") ?? []) ??
      stored.map(({ build }) => [build]);
    const versions = addVersions(stored, added, pinned);
    if (!versions) return 0;
    await writeStored(this.#seriesFile(resource), encodeStoredSeries(resource, versions));
    if (keep) this.#loaded.set(resource, { signature: this.signature(resource), series: createSeries(versions) });
    const known = new Set(stored.map((version) => version.fingerprint.digest));
    return versions.filter((version) => !known.has(version.fingerprint.digest)).length;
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
      await writeStored(file, printRows(rows), { isCache: table === "stamps" });
  }

  #versions(resource: string) {
    const file = this.#seriesFile(resource);
    if (signatureOf(file) === "") return undefined;
    return readStored(file, (bytes) => openStoredSeries(bytes, file).versions(), this.onFault);
  }

  #seriesFile(resource: string): string {
    const file = this.#files.get(resource) ?? join(this.folder, "series", seriesFileName(resource));
    this.#files.set(resource, file);
    return file;
  }

  #tableFile(table: string): string {
    return join(this.folder, `${table}.json`);
  }
}
