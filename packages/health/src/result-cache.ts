type Reads = Readonly<Record<string, string>>;

/** A cache's content, as plain data to store. */
export type CachedResults<T> = Record<string, { surroundings: string; reads: Reads; value: T }>;

/** How a {@link ResultCache} tells whether the game and its history are still what a result was made from. */
export interface Surroundings {
  /** Cheap to get, and changes whenever any look-up could have a new answer. */
  stamp: string;
  /** Repeats the look-ups. It is called only when the stamp has changed. */
  unchanged(reads: Reads): Promise<boolean>;
}

/** Results that stay valid for as long as every look-up that they made has the same answer. */
export class ResultCache<T> {
  readonly #stored: CachedResults<T>;
  readonly #used: CachedResults<T> = {};
  readonly #surroundings: Surroundings;
  #changed = false;

  constructor(stored: CachedResults<T>, surroundings: Surroundings) {
    this.#stored = stored;
    this.#surroundings = surroundings;
  }

  /** The result for `key`, which must cover the mods' content and the rules' revisions, if it is still valid. */
  async get(key: string): Promise<T | undefined> {
    const entry = this.#used[key] ?? this.#stored[key];
    if (!entry) return undefined;
    if (entry.surroundings === this.#surroundings.stamp) this.#used[key] = entry;
    else if (await this.#surroundings.unchanged(entry.reads)) this.set(key, entry.value, entry.reads);
    else return undefined;
    return entry.value;
  }

  /** Keeps a fresh result with the look-ups that it made. */
  set(key: string, value: T, reads: Reads): void {
    this.#used[key] = { surroundings: this.#surroundings.stamp, reads, value };
    this.#changed = true;
  }

  /** What to store, or `undefined` when nothing has changed since it was last asked. With `prune`, results that nobody asked for are dropped. */
  changes({ prune }: { prune: boolean }): CachedResults<T> | undefined {
    if (!this.#changed) return undefined;
    this.#changed = false;
    return prune ? this.#used : { ...this.#stored, ...this.#used };
  }
}
