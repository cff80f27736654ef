import { extensionOf, groupBy } from "@modmend/binary/internal";
import type { Mod, ModArchive, Provider } from "../context.js";
import { ContentCache } from "./content-cache.js";
import { readEditList } from "./edit-lists.js";

/** Which enabled archives supply each path, in load order. */
export class ProviderIndex {
  readonly archives: readonly ModArchive[];
  readonly #suppliers = new Map<string, ModArchive[]>();
  readonly #providers = new Map<string, Provider[]>();
  readonly #pathsByExtension: Map<string, string[]>;
  readonly #paths: string[];
  readonly #cache = new ContentCache();

  constructor(archives: readonly ModArchive[]) {
    this.archives = archives;
    for (const archive of archives) {
      for (const path of archive.files.paths())
        this.#suppliers.set(path, [...(this.#suppliers.get(path) ?? []), archive]);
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
    const { label, source, bytes, resource } = this.#cache.file(
      archive.files,
      path,
      `${archive.label} > ${path}`,
      "mod",
    );
    const size = archive.files.size(path) ?? 0;
    const editList = () => readEditList(archive.files, path);
    // A spread would take twice the room, and a mod can have tens of thousands of files.
    return { path, label, source, bytes, resource, mod: archive.mod, archive, size, editList };
  }
}
