import { decodeText, encodeUtf8 } from "@modmend/binary";
import { concatBytes, toHex } from "@modmend/binary/internal";
import { buildOf, STEAM_INF } from "../game-tracking.js";
import { compareBuilds, type Span, spanOf, spanUntil } from "../span.js";
import { LookUpError } from "./look-up-error.js";
import { onSameHost, type RequestOptions, request } from "./request.js";

/** Where the game's history is. */
export interface RepositoryOptions extends RequestOptions {
  /** Default: `https://api.github.com`. */
  api?: string | undefined;
  /** Default: `https://raw.githubusercontent.com`. */
  raw?: string | undefined;
  /** `OWNER/NAME`. Default: `SteamTracking/GameTracking-Deadlock`. */
  name?: string | undefined;
}

/** A commit that changed a file, and the builds for which that change stood. */
export interface Revision extends Span {
  readonly commit: string;
}

interface Listing {
  /** Newest first. */
  readonly commits: { commit: string; build: string | undefined }[];
  next: URL | undefined;
}

const JSON_TYPE = "application/vnd.github+json";
const OBJECT_TYPE = "application/vnd.github.object+json";
const OBJECT_ID = /^[0-9a-f]{40}$/;
/** The file that changes with every build has 800 commits. */
const MAX_LISTED = 5000;

/** GameTracking-Deadlock on GitHub. It makes one request at a time, as GitHub asks, and repeats no listing. */
export class Repository {
  readonly #options: RepositoryOptions;
  readonly #listings = new Map<string, Listing>();
  readonly #folders = new Map<string, unknown>();
  #servesFiles = false;

  constructor(options: RepositoryOptions = {}) {
    this.#options = options;
  }

  /** The newest build that it has. */
  async latestBuild(): Promise<string> {
    const [newest] = await this.#list(STEAM_INF, "newest");
    if (!newest) throw new LookUpError(`${this.#name} does not hold the game's history`);
    return newest.build ?? this.#buildAt(newest.commit);
  }

  /** A file's revisions, oldest first, from at least the one that a build had. */
  async revisions(path: string, from: string): Promise<Revision[]> {
    // Asked first, so that a commit which arrives meanwhile is never covered by an older one's span.
    const latest = await this.latestBuild();
    const listed = await this.#list(path, from);
    const start = listed.findIndex(({ build }) => build && compareBuilds(build, from) <= 0);
    const dated: { commit: string; build: string }[] = [];
    for (const { commit, build: named } of listed.slice(0, start < 0 ? undefined : start + 1).reverse()) {
      const build = named ?? (await this.#buildAt(commit));
      const before = dated.at(-1)?.build ?? build;
      // A patch that was withdrawn brings an older number back. The order of the commits is the true one.
      dated.push({ commit, build: compareBuilds(build, before) < 0 ? before : build });
    }
    return dated.map(({ commit, build }, index) => {
      const next = dated[index + 1]?.build;
      const through = compareBuilds(latest, build) > 0 ? latest : undefined;
      return { commit, ...(next ? spanUntil(build, next) : spanOf({ build, through })) };
    });
  }

  /** A file as a commit has it, or `undefined` when it has none. */
  async download(commit: string, path: string): Promise<Uint8Array | undefined> {
    const { raw = "https://raw.githubusercontent.com" } = this.#options;
    const url = addressOf(raw, `${this.#name}/${commit}/${path}`);
    const bytes = (await request(url, "*/*", this.#options))?.bytes;
    if (bytes) this.#servesFiles = true;
    else if (path === STEAM_INF) throw new LookUpError(`${url.host} does not have the files of ${this.#name}`);
    // Every commit has that file, so it tells a deleted file from a host that has none.
    else if (!this.#servesFiles) await this.download(commit, STEAM_INF);
    return bytes;
  }

  /** Throws unless the bytes are the very ones that the commit has. */
  async verify(commit: string, path: string, bytes: Uint8Array): Promise<void> {
    const blob = concatBytes([encodeUtf8(`blob ${bytes.length}\0`), bytes]);
    const id = toHex(new Uint8Array(await crypto.subtle.digest("SHA-1", new Uint8Array(blob))));
    if (id !== (await this.#blobId(commit, path))) {
      throw new LookUpError(`a download of ${path} was not the file that the repository lists`);
    }
  }

  get #name(): string {
    return this.#options.name ?? "SteamTracking/GameTracking-Deadlock";
  }

  /** One listing of a folder serves all its files, unless it is cut off at GitHub's 1,000 entries. */
  async #blobId(commit: string, path: string): Promise<unknown> {
    const contents = async (of: string, type: string) =>
      (await this.#json(this.#api(`contents/${of}`, { ref: commit }), type))?.value;
    const folder = path.slice(0, path.lastIndexOf("/"));
    const key = `${commit} ${folder}`;
    if (!this.#folders.has(key)) this.#folders.set(key, await contents(folder, JSON_TYPE));
    const entries = this.#folders.get(key);
    const listed = Array.isArray(entries) ? entries.find((entry) => entry?.path === path) : undefined;
    return (listed ?? (await contents(path, OBJECT_TYPE)))?.sha;
  }

  async #list(path: string, from: string | "newest"): Promise<Listing["commits"]> {
    const listing = this.#listings.get(path) ?? { commits: [], next: this.#api("commits", { path, per_page: "100" }) };
    this.#listings.set(path, listing);
    const isFarEnough = ({ build }: Listing["commits"][number]) =>
      from === "newest" || (build !== undefined && compareBuilds(build, from) <= 0);
    for (let url = listing.next; url && !listing.commits.some(isFarEnough); url = listing.next) {
      const page = await this.#json(url, JSON_TYPE);
      if (!page) throw new LookUpError(`${url.host} has no repository ${this.#name}`);
      const entries: { sha?: unknown; commit?: { message?: unknown } }[] = page.value;
      const isListing = Array.isArray(entries) && entries.every((entry) => OBJECT_ID.test(String(entry?.sha)));
      if (!isListing || listing.commits.length > MAX_LISTED) throw notUnderstood(url);
      for (const { sha, commit } of entries) {
        listing.commits.push({ commit: String(sha), build: /^(\d+) \|/.exec(String(commit?.message))?.[1] });
      }
      const next = /<([^>]+)>;\s*rel="next"/.exec(page.headers.get("link") ?? "")?.[1];
      listing.next = next && entries.length > 0 ? onSameHost(next, url) : undefined;
    }
    return listing.commits;
  }

  /** For the few commits whose subject names no build. */
  async #buildAt(commit: string): Promise<string> {
    const build = buildOf((await this.download(commit, STEAM_INF)) ?? new Uint8Array());
    if (!build) throw new LookUpError(`a download of ${STEAM_INF} named no build`);
    return build;
  }

  #api(route: string, query: Record<string, string>): URL {
    const url = addressOf(this.#options.api ?? "https://api.github.com", `repos/${this.#name}/${route}`);
    url.search = new URLSearchParams(query).toString();
    return url;
  }

  async #json(url: URL, type: string) {
    const answer = await request(url, type, this.#options);
    try {
      return answer && { value: JSON.parse(decodeText(answer.bytes).text), headers: answer.headers };
    } catch {
      throw notUnderstood(url);
    }
  }
}

function addressOf(base: string, path: string): URL {
  const address = `${base.replace(/\/+$/, "")}/${path.split("/").map(encodeURIComponent).join("/")}`;
  if (!/^https?:\/\//.test(base) || !URL.canParse(address)) throw new LookUpError(`${base} is not a web address`);
  return new URL(address);
}

function notUnderstood({ host }: URL): LookUpError {
  return new LookUpError(`${host} did not answer as GitHub does`);
}
