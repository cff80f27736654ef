import { FormatError } from "@modmend/binary";
import type { Fingerprint } from "../fingerprint.js";
import { placesOf, STEAM_INF } from "../game-tracking.js";
import { createSeries, type Snapshot, type Version } from "../history.js";
import { NodePool } from "../node-pool.js";
import { compareBuilds, spanOf } from "../span.js";
import type { Repository, Revision } from "./repository.js";
import { type Point, Timeline } from "./timeline.js";

/** A mod's copy of a game file, with what is known of that file. */
export interface Copy {
  /** The game path of the file that it was made from. */
  readonly resource: string;
  /** That file's path once decompiled, such as `scripts/heroes.vdata`. */
  readonly source: string;
  /** The copy's content. */
  readonly fingerprint: Fingerprint;
  /** `keys` for a translation. */
  readonly by?: "values" | "keys" | undefined;
  /** The known versions, the installed one among them. */
  readonly known: readonly Version[];
  /** Reads a decompiled version. */
  snapshot(bytes: Uint8Array, path: string): Snapshot;
}

/** The search usually needs seven. */
const MAX_DOWNLOADS = 24;
/** A file with less of the game's rows is the author's own, such as a sheet that only imports another. */
const LEAST_SHARE_KEPT = 0.25;

/** The search for the version that one copy was made from. */
export class Search {
  readonly #timeline: Timeline;
  readonly #doubts: ReturnType<Timeline["doubts"]>;
  readonly #downloads = new Map<Point, { path: string; bytes: Uint8Array }>();
  readonly #pool = new NodePool();
  #places: readonly string[];
  #tries = 0;

  constructor(
    readonly copy: Copy,
    private readonly repository: Repository,
    private readonly build: string,
  ) {
    this.#timeline = new Timeline(copy.fingerprint, createSeries(copy.known).versions, copy.by ?? "values");
    this.#doubts = this.#timeline.doubts();
    this.#places = placesOf(copy.source);
  }

  /** Whether an unseen version may be the copy's source. */
  get isNeeded(): boolean {
    const { fingerprint, known } = this.copy;
    const isCopyOf = (version: Fingerprint) =>
      version.names().filter((row) => fingerprint.get(row)).length >= version.size * LEAST_SHARE_KEPT;
    return this.#doubts.length > 0 && this.#places.length > 0 && known.some((it) => isCopyOf(it.fingerprint));
  }

  /** How many leaves the game may have changed in the gaps concerned. */
  get change(): number {
    return this.#doubts.reduce((sum, { change }) => sum + change, 0);
  }

  /** The builds that had the nearest version. */
  get date(): { build: string; through: string } {
    const { nearest } = this.#timeline;
    const last = nearest.at(-1);
    return { build: nearest[0]?.build ?? "0", through: last?.through ?? last?.build ?? this.build };
  }

  /** Searches the file's own revisions. The result has the source's true neighbours, which prove it. */
  async byListing(): Promise<Version[]> {
    let revisions: Revision[] = [];
    for (const path of this.#places) {
      revisions = await this.repository.revisions(path, this.#from);
      this.#places = [path];
      if (revisions.length > 0) break;
    }
    const timeline = this.#timeline;
    const confirmed = this.#add(revisions);
    const neighbour = () => timeline.nearest.flatMap((it) => timeline.beside(it)).find((it) => !it.fingerprint);
    await this.#narrow(() => timeline.mostPromising() ?? neighbour());
    const ends = this.#outermostNearest();
    return [...confirmed, ...(await this.#verified([...ends, ...ends.flatMap((it) => timeline.beside(it))]))];
  }

  /** Searches all builds, which costs no listing of the file. It starts at those that the mod's other files point to. */
  async byDate(likely: readonly [first: string, last: string]): Promise<Version[]> {
    const timeline = this.#timeline;
    const from = this.#from === "0" ? likely[0] : this.#from;
    this.#add(await this.repository.revisions(STEAM_INF, from));
    await this.#narrow(() => likely.map((it) => timeline.missingAt(it)).find(Boolean) ?? timeline.mostPromising());
    return this.#verified(this.#outermostNearest());
  }

  get #from(): string {
    return this.#doubts[0]?.from ?? "0";
  }

  #add(revisions: readonly Revision[]): Version[] {
    return this.#timeline.add(revisions.filter(({ build }) => compareBuilds(build, this.build) <= 0));
  }

  #outermostNearest(): Point[] {
    return this.#timeline.nearest.filter((_, index, all) => index === 0 || index === all.length - 1);
  }

  async #narrow(choose: () => Point | undefined): Promise<void> {
    while (this.#tries++ < MAX_DOWNLOADS && this.#timeline.least > 0) {
      const point = choose();
      if (!point) return;
      const fingerprint = await this.#download(point);
      if (fingerprint) point.fingerprint = fingerprint;
      else this.#timeline.remove(point);
    }
  }

  async #download(point: Point): Promise<Fingerprint | undefined> {
    const { commit = "" } = point;
    for (const path of this.#places) {
      const bytes = await this.repository.download(commit, path);
      if (!bytes) continue;
      this.#places = [path];
      try {
        const [fingerprint] = this.#pool.share([this.copy.snapshot(bytes, this.copy.source).fingerprint]);
        this.#downloads.set(point, { path, bytes });
        return fingerprint;
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        // Either the download is wrong, or the game shipped a file that nobody can read.
        await this.repository.verify(commit, path, bytes);
        return undefined;
      }
    }
    return undefined;
  }

  /** Checking a download costs one of GitHub's 60 requests an hour, so only those that matter are checked and kept. */
  async #verified(wanted: readonly Point[]): Promise<Version[]> {
    const trusted = new Set(this.copy.known.map(({ fingerprint }) => fingerprint.digest));
    for (const point of wanted) {
      const download = this.#downloads.get(point);
      if (!download || !point.fingerprint || trusted.has(point.fingerprint.digest)) continue;
      await this.repository.verify(point.commit ?? "", download.path, download.bytes);
      trusted.add(point.fingerprint.digest);
    }
    return [...this.#downloads.keys()]
      .flatMap(({ fingerprint, ...span }) => (fingerprint ? { ...spanOf(span), fingerprint } : []))
      .filter(({ fingerprint }) => trusted.has(fingerprint.digest));
  }
}
