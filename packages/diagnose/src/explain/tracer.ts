import { checkKv3Target } from "@modmend/kv3";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { findDamage, unlessDamaged } from "@modmend/overlay/node/internal";
import type { Suspect } from "@modmend/plan/internal";
import { type Resource, readResource } from "@modmend/resource";
import { canLink, linksOf } from "@modmend/rule/internal";
import type { SearchOrder, Source } from "./search-order.js";
import { wordsOf } from "./words-of.js";

/** A file that the game loads in place of its own, or beside them. */
export interface LoadedFile {
  readonly source: Source;
  readonly path: string;
}

/** Looks into the files that the game loads from mods. Each search reads them once, however many errors ask. */
export class Tracer {
  readonly inventory: Inventory;
  readonly order: SearchOrder;
  #namers: Promise<Map<string, LoadedFile[]>> | undefined;
  #withNewTypes: Promise<LoadedFile[]> | undefined;
  #inOtherFormats: Promise<LoadedFile[]> | undefined;
  readonly #words = new Map<string, Promise<Set<string>>>();
  readonly #hurried: boolean;

  constructor(inventory: Inventory, order: SearchOrder, { hurried = false } = {}) {
    this.#hurried = hurried;
    this.inventory = inventory;
    this.order = order;
  }

  /** The copy of a path that the game loads, unless it is the game's own. */
  override(path: string): LoadedFile | undefined {
    const source = this.order.winner(path);
    return source && source.kind !== "game" ? { source, path } : undefined;
  }

  overrides(wanted: (path: string) => boolean): LoadedFile[] {
    const sources = this.order.loaded.filter(({ kind }) => kind !== "game");
    const paths = new Set(sources.flatMap(({ files }) => files.paths().filter(wanted)));
    return [...paths].sort().flatMap((path) => this.override(path) ?? []);
  }

  /** The loaded files that name a path. */
  async namersOf(path: string): Promise<LoadedFile[]> {
    this.#namers ??= this.#indexLinks();
    return (await this.#namers).get(path) ?? [];
  }

  /** The loaded files that name a file of some kind which nobody has. */
  async namingMissing(kind: RegExp): Promise<LoadedFile[]> {
    this.#namers ??= this.#indexLinks();
    const missing = [...(await this.#namers)].filter(([path]) => kind.test(path) && !this.order.winner(path));
    const found: LoadedFile[] = [];
    for (const [path, files] of missing) {
      // The game's own files name some that it lacks, and run.
      for (const file of files) if (!(await this.#linksIn(this.order.game, file.path)).includes(path)) found.push(file);
    }
    return found;
  }

  /** The mods' files that a file names, directly or through the game's stylesheets and materials. */
  async overridesBelow(path: string): Promise<LoadedFile[]> {
    const seen = new Set([path]);
    for (const next of seen) {
      const source = next === path || /\.v(css|mat)_c$/.test(next) ? this.order.winner(next) : undefined;
      for (const link of source && canLink(next) ? await this.#linksIn(source.files, next) : []) seen.add(link);
    }
    return [...seen].slice(1).flatMap((it) => this.override(it) ?? []);
  }

  /** The loaded files of a kind that hold a name. See {@link wordsOf}. */
  mentioning(kind: RegExp, word: string): Promise<LoadedFile[]> {
    const files = this.overrides((path) => kind.test(path));
    return this.#those(files, async (file) => (await this.wordsOf(file)).has(word.toLowerCase()));
  }

  /** The loaded files of a kind that lack a name which the game's own copy holds. */
  lacking(kind: RegExp, word: string): Promise<LoadedFile[]> {
    const holds = async (file: LoadedFile) => (await this.wordsOf(file)).has(word.toLowerCase());
    const game = this.order.loaded.at(-1);
    return this.#those(
      this.overrides((path) => kind.test(path) && this.order.game.has(path)),
      async (file) => game !== undefined && !(await holds(file)) && holds({ ...file, source: game }),
    );
  }

  wordsOf({ source, path }: LoadedFile): Promise<Set<string>> {
    const key = `${source.file} ${path}`;
    const words =
      this.#words.get(key) ?? inspect(source, path, (it) => wordsOf(it, path)).then((it) => it ?? new Set<string>());
    this.#words.set(key, words);
    return words;
  }

  /** Those of some files whose KV3 blocks cannot be decoded, or that are no resources at all. */
  unreadable(files: readonly LoadedFile[]): Promise<LoadedFile[]> {
    const decode = (resource: Resource) => resource.blocks.map(({ index, isKv3 }) => isKv3 && resource.kv3(index));
    return this.#those(
      files,
      async ({ source, path }) => path.endsWith("_c") && !(await inspect(source, path, decode)),
    );
  }

  /** The loaded files whose KV3 holds a type that its version does not allow. */
  withNewTypes(): Promise<LoadedFile[]> {
    this.#withNewTypes ??= this.#those(this.overrides(canLink), (it) => inspect(it.source, it.path, hasForbiddenType));
    return this.#withNewTypes;
  }

  /** The loaded files whose KV3 declares another format than the game's own copy does. */
  inOtherFormats(): Promise<LoadedFile[]> {
    const formatOf = (resource: Resource) =>
      resource.blocks
        .flatMap(({ index, kind, isKv3 }) =>
          isKv3 && kind === "DATA" ? JSON.stringify(resource.kv3(index).format) : [],
        )
        .join();
    this.#inOtherFormats ??= this.#those(this.overrides(canLink), async ({ source, path }) => {
      const own = this.order.game.has(path) && (await inspect({ files: this.order.game }, path, formatOf));
      return Boolean(own) && own !== (await inspect(source, path, formatOf));
    });
    return this.#inOtherFormats;
  }

  /** What a mod's checksums show, in a sentence. That reads all of the mod, which a launch cannot wait for. */
  async damageOf(mod: InstalledMod): Promise<string | undefined> {
    const [damage] = this.#hurried ? [] : await findDamage(this.inventory, mod);
    return damage && `Its ${damage.resource} no longer has its checksum.`;
  }

  async #linksIn(files: Source["files"], path: string): Promise<string[]> {
    return (files.has(path) && (await inspect({ files }, path, (it) => linksOf(it, path)))) || [];
  }

  async #indexLinks(): Promise<Map<string, LoadedFile[]>> {
    const namers = new Map<string, LoadedFile[]>();
    for (const file of this.overrides(canLink)) {
      this.inventory.install.options.signal?.throwIfAborted();
      for (const link of await this.#linksIn(file.source.files, file.path)) {
        if (link !== file.path) namers.set(link, [...(namers.get(link) ?? []), file]);
      }
    }
    return namers;
  }

  async #those(files: readonly LoadedFile[], fits: (file: LoadedFile) => Promise<unknown>): Promise<LoadedFile[]> {
    const found: LoadedFile[] = [];
    for (const file of files) {
      this.inventory.install.options.signal?.throwIfAborted();
      if (await fits(file)) found.push(file);
    }
    return found;
  }
}

/** What `look` finds in a file, or `undefined` when the file is absent or cannot be read. */
export function inspect<T>({ files }: Pick<Source, "files">, path: string, look: (resource: Resource) => T) {
  return unlessDamaged(files.read(path).then((bytes) => look(readResource(bytes, { file: path }))));
}

function hasForbiddenType(resource: Resource): boolean {
  return resource.blocks.some(({ index, isKv3 }) => {
    try {
      if (isKv3) checkKv3Target(resource.block(index));
      return false;
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "type-too-new") return true;
      throw error;
    }
  });
}

/** The mods behind some files, each once, with the first reason that applies to it. */
export function suspectsOf(
  files: readonly LoadedFile[],
  certainty: Suspect["certainty"],
  reason: (path: string) => string,
): Suspect[] {
  const suspects = files.flatMap(({ source, path }) =>
    source.modsBehind(path).map(({ id, name, archives, copyOf }) => {
      const isRepair = source.kind === "overlay";
      const file = isRepair ? (archives[0]?.label ?? source.file) : source.file;
      const copy = copyOf ? ` It is an identical copy of ${copyOf}, which is off.` : "";
      return { id, name, file, reason: `${isRepair ? "Its repaired" : "Its"} ${reason(path)}.${copy}`, certainty };
    }),
  );
  return suspects.filter(({ id }, index) => suspects.findIndex((it) => it.id === id) === index);
}
