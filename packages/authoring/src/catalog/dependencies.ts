import { type FileSet, FormatError } from "@modmend/binary";
import type { CatalogHero } from "@modmend/plan/internal";
import { compiledPath, type Resource } from "@modmend/resource";
import { readClip } from "@modmend/resource/clip";
import { readGraph } from "@modmend/resource/graph";
import { readModel } from "@modmend/resource/model";
import type { GameHost } from "@modmend/rule/internal";
import { canLink, installedGame, linksFact } from "@modmend/rule/internal";

/** Everything that some files need. */
export interface Closure extends Pick<CatalogHero, "missing" | "unreadable"> {
  /** The files that exist, the roots among them, sorted. */
  files: string[];
}

/** Follows the links between a game's files. Each file is opened once, however many selections share it. */
export class Dependencies {
  readonly #files: FileSet;
  readonly #host: GameHost;
  readonly #links = new Map<string, Promise<readonly string[]>>();

  constructor(files: FileSet) {
    this.#files = files;
    this.#host = installedGame(files);
  }

  /** `opens` says whose links are followed. */
  async closure(
    roots: readonly string[],
    { opens, signal }: { opens?: (path: string) => boolean; signal?: AbortSignal | undefined } = {},
  ): Promise<Closure> {
    const found: Closure = { files: [], missing: [], unreadable: [] };
    const queue = new Map<string, string | null>(roots.map((root) => [root, null]));
    for (const [path, neededBy] of queue) {
      signal?.throwIfAborted();
      if (!this.#files.has(path)) {
        found.missing.push({ path, neededBy });
        continue;
      }
      found.files.push(path);
      if (!canLink(path) || opens?.(path) === false) continue;
      try {
        for (const link of await this.#linksOf(path)) if (!queue.has(link)) queue.set(link, path);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        found.unreadable.push({ path, reason: error.reason });
      }
    }
    found.files.sort();
    found.missing.sort((a, b) => (a.path < b.path ? -1 : 1));
    return found;
  }

  #linksOf(path: string): Promise<readonly string[]> {
    const links = this.#links.get(path) ?? this.#readLinks(path);
    this.#links.set(path, links);
    return links;
  }

  async #readLinks(path: string): Promise<readonly string[]> {
    const file = this.#host.file(path);
    if (!file) return [];
    const stated = statedNames(await file.resource(), path)
      .filter(Boolean)
      .map(compiledPath);
    // Text that only looks like a path, such as a shader's name, is not a missing file.
    const isCredible = (link: string) => this.#files.has(link) || (link.includes("/") && link.endsWith("_c"));
    return [...stated, ...(await linksFact.extract(file)).filter(isCredible)];
  }
}

/** The reference list, and the fields that name a file whether or not a tool kept that list up. */
function statedNames(resource: Resource, path: string): string[] {
  const names = resource.references().map(({ name }) => name);
  if (path.endsWith(".vnmgraph_c")) return [...names, readGraph(resource).skeleton, ...readGraph(resource).resources];
  if (path.endsWith(".vnmclip_c")) return [...names, readClip(resource).skeleton];
  if (!path.endsWith(".vmdl_c")) return names;
  const { bindings, external, materialGroups } = readModel(resource);
  return [
    ...names,
    ...bindings.skeletons,
    ...bindings.graphs.map(({ graph }) => graph),
    ...Object.values(external).flat(),
    ...materialGroups.flatMap(({ materials }) => materials),
  ];
}
