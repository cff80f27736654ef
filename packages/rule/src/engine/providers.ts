import { extensionOf, groupBy } from "@modmend/binary/internal";
import type { CompiledSource, Mod, ModArchive, Provider } from "../context.js";
import { ContentCache } from "./content-cache.js";
import { readEditList } from "./edit-lists.js";

/** What rules have made of each archive's sources, by game path. */
export type CompiledSources = ReadonlyMap<ModArchive, ReadonlyMap<string, CompiledSource>>;

/** Which enabled archives supply each path, in load order. */
export class ProviderIndex {
  readonly archives: readonly ModArchive[];
  readonly #suppliers = new Map<string, ModArchive[]>();
  readonly #providers = new Map<string, Provider[]>();
  readonly #pathsByExtension: Map<string, string[]>;
  readonly #paths: string[];
  readonly #compiled: CompiledSources;
  readonly #cache = new ContentCache();

  constructor(archives: readonly ModArchive[], compiled: CompiledSources = new Map()) {
    this.archives = archives;
    this.#compiled = compiled;
    for (const archive of archives) {
      const made = [...(compiled.get(archive)?.keys() ?? [])].filter((path) => !archive.files.has(path));
      for (const path of [...archive.files.paths(), ...made])
        this.#suppliers.set(path, (this.#suppliers.get(path) ?? []).concat(archive));
    }
    // Sorted, so that the order of entries in an archive changes no result.
    this.#paths = [...this.#suppliers.keys()].sort();
    this.#pathsByExtension = groupBy(this.#paths, extensionOf);
  }

  get mods(): Mod[] {
    return [...new Map(this.archives.map(({ mod }) => [mod.id, mod])).values()];
  }

  paths(extension?: string): readonly string[] {
    return extension === undefined ? this.#paths : (this.#pathsByExtension.get(extension) ?? []);
  }

  /** The paths that some mod has only as a source. */
  compiledPaths(): string[] {
    return [...new Set([...this.#compiled.values()].flatMap((made) => [...made.keys()]))].sort();
  }

  of(path: string): readonly Provider[] {
    const suppliers = this.#suppliers.get(path);
    if (!suppliers) return [];
    const providers = this.#providers.get(path) ?? suppliers.map((archive) => this.#provider(archive, path));
    this.#providers.set(path, providers);
    return providers;
  }

  /** The provider that a parser's error is about. */
  byLabel(label: string): Provider | undefined {
    for (const archive of this.archives) {
      const prefix = `${archive.label} > `;
      const found = label.startsWith(prefix) && this.of(label.slice(prefix.length)).find((it) => it.label === label);
      if (found) return found;
    }
    return undefined;
  }

  #provider(archive: ModArchive, path: string): Provider {
    const made = this.#compiled.get(archive)?.get(path);
    const files = made ? { size: () => made.size, read: made.read } : archive.files;
    const { label, source, bytes, resource, head } = this.#cache.file(files, path, `${archive.label} > ${path}`, "mod");
    const size = files.size(path) ?? 0;
    const editList = () => readEditList(archive.files, path);
    // A spread would take twice the room, and a mod can have tens of thousands of files.
    return {
      path,
      label,
      source,
      bytes,
      resource,
      head,
      mod: archive.mod,
      archive,
      size,
      compiledFrom: made?.source,
      editList,
    };
  }
}
