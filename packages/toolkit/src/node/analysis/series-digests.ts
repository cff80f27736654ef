import type { Series } from "@modmend/history";
import type { LocalHistory } from "@modmend/history/node";
import type { Place } from "../place.js";
import { readCache, writeCache } from "../state/cache-file.js";
import type { RecordLate } from "./recorder.js";

type Digests = Record<string, [stamp: string, digest: string | null]>;

/** Hands out series, and remembers their digests, so that checking a cached result unpacks no history. */
export class SeriesDigests {
  readonly #known: Map<string, Digests[string]>;
  readonly #learnt = new Map<string, Digests[string]>();

  constructor(
    private readonly place: Place,
    private readonly history: LocalHistory,
    private readonly recordLate: RecordLate | undefined,
  ) {
    this.#known = new Map(Object.entries(readCache<Digests>(place, "digests") ?? {}));
  }

  async series(resource: string): Promise<Series | undefined> {
    await this.recordLate?.(resource);
    const stamp = this.history.stamp(resource);
    const series = await this.history.series(resource);
    for (const digests of [this.#known, this.#learnt]) digests.set(resource, [stamp, series?.digest ?? null]);
    return series;
  }

  /** A series that has its digest, and may lack its versions. */
  async digestOnly(resource: string): Promise<Series | undefined> {
    await this.recordLate?.(resource);
    const [stamp, digest] = this.#known.get(resource) ?? [];
    if (stamp !== this.history.stamp(resource)) return this.series(resource);
    return digest ? { digest, versions: [] } : undefined;
  }

  save(): void {
    if (this.#learnt.size === 0) return;
    const stored = readCache<Digests>(this.place, "digests");
    writeCache(this.place, "digests", { ...stored, ...Object.fromEntries(this.#learnt) });
    this.#learnt.clear();
  }
}
