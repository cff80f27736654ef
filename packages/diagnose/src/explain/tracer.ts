import { checkKv3Target } from "@modmend/kv3";
import type { Inventory } from "@modmend/overlay/node/internal";
import { unlessDamaged } from "@modmend/overlay/node/internal";
import type { Suspect } from "@modmend/plan/internal";
import { type Resource, readResource } from "@modmend/resource";
import { layoutAttribute } from "@modmend/resource/internal";
import type { LayoutElement } from "@modmend/resource/panorama";
import { readLayout } from "@modmend/resource/panorama";
import { canLink, linksOf } from "@modmend/rule/internal";
import type { SearchOrder, Source } from "./search-order.js";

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

  constructor(inventory: Inventory, order: SearchOrder) {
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

  /** The loaded files whose KV3 holds a type that its version does not allow. */
  withNewTypes(): Promise<LoadedFile[]> {
    this.#withNewTypes ??= this.#findNewTypes();
    return this.#withNewTypes;
  }

  async #indexLinks(): Promise<Map<string, LoadedFile[]>> {
    const namers = new Map<string, LoadedFile[]>();
    for (const file of this.overrides(canLink)) {
      this.inventory.install.options.signal?.throwIfAborted();
      for (const link of (await inspect(file.source, file.path, (it) => linksOf(it, file.path))) ?? []) {
        if (link !== file.path) namers.set(link, [...(namers.get(link) ?? []), file]);
      }
    }
    return namers;
  }

  async #findNewTypes(): Promise<LoadedFile[]> {
    const found: LoadedFile[] = [];
    for (const file of this.overrides(canLink)) {
      this.inventory.install.options.signal?.throwIfAborted();
      if (await inspect(file.source, file.path, hasForbiddenType)) found.push(file);
    }
    return found;
  }
}

/** What `look` finds in a file, or `undefined` when the file is absent or cannot be read. */
export function inspect<T>({ files }: Pick<Source, "files">, path: string, look: (resource: Resource) => T) {
  return unlessDamaged(files.read(path).then((bytes) => look(readResource(bytes, { file: path }))));
}

export function hasPanel(source: Pick<Source, "files">, path: string, id: string): Promise<boolean | undefined> {
  const holds = (element: LayoutElement): boolean =>
    layoutAttribute(element, "id") === id || element.children.some(holds);
  return inspect(source, path, (resource) => holds(readLayout(resource)));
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
    source.modsBehind(path).map(({ id, name, archives }) => {
      const isRepair = source.kind === "overlay";
      const file = isRepair ? (archives[0]?.label ?? source.file) : source.file;
      return { id, name, file, reason: `${isRepair ? "Its repaired" : "Its"} ${reason(path)}.`, certainty };
    }),
  );
  return suspects.filter(({ id }, index) => suspects.findIndex((it) => it.id === id) === index);
}
