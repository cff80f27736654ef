import { extensionOf, groupBy } from "@modmend/binary/internal";
import { damaged, encodeTrees, isStrings, openTrees } from "../codec/stored-trees.js";

/** What one place in the game named at some time. */
export interface Naming {
  /** A sound event's field, a material's slot or a table's field, as text that stays the same from build to build. */
  readonly place: string;
  /** The game paths that it named, sorted. They all have one extension. */
  readonly paths: readonly string[];
  /** Those of them that it gave up while another place went on naming them. It may only have borrowed those. */
  readonly released?: readonly string[] | undefined;
  /** For a material's slot, the stamp of each model that drew the material, by game path. */
  readonly models?: Readonly<Record<string, string>> | undefined;
}

/** The namings of one kind of file, oldest first. */
export class NamingList {
  readonly all: readonly Naming[];
  #byPath: Map<string, Naming[]> | undefined;

  constructor(all: readonly Naming[] = []) {
    this.all = all;
  }

  /** For each place that ever named a path, what it named when it last did. */
  of(path: string): Naming[] {
    if (!this.#byPath) {
      const pairs = this.all.flatMap((naming) => naming.paths.map((named) => ({ named, naming })));
      this.#byPath = new Map(
        [...groupBy(pairs, (it) => it.named)].map(([key, group]) => [key, group.map((it) => it.naming)]),
      );
    }
    return latestOf(this.#byPath.get(path) ?? []);
  }

  /**
   * Adds what some places name now. An earlier naming stays for as long as it is the last to have some path.
   * `named` is every path that any place names now.
   */
  with(current: readonly Naming[], named: ReadonlySet<string>): NamingList {
    const byPlace: Map<string, Naming[]> = groupBy(this.all, ({ place }) => place);
    for (const naming of current) {
      const later = new Set(naming.paths);
      const earlier = (byPlace.get(naming.place) ?? []).toReversed().flatMap((old) => {
        const dropped = old.paths.filter((path) => !later.has(path));
        for (const path of dropped) later.add(path);
        const released = dropped.filter((path) => named.has(path) || old.released?.includes(path));
        return dropped.length === 0 ? [] : { ...old, released: released.length > 0 ? released : undefined };
      });
      byPlace.set(naming.place, [...earlier.reverse(), naming]);
    }
    return new NamingList([...byPlace.values()].flat());
  }
}

/** Of several namings by one place, the last. */
export function latestOf(namings: readonly Naming[]): Naming[] {
  return [...new Map(namings.map((naming) => [naming.place, naming])).values()].sort((a, b) =>
    a.place < b.place ? -1 : 1,
  );
}

export function kindOf({ paths: [path = ""] }: Naming): string {
  return extensionOf(path);
}

export function encodeNamings({ all }: NamingList, effort?: "small"): Uint8Array {
  return encodeTrees({ trees: [], notes: all }, effort);
}

export function decodeNamings(bytes: Uint8Array, file: string): NamingList {
  const { notes } = openTrees(bytes, file);
  if (!Array.isArray(notes) || !notes.every(isNaming)) throw damaged(file, "its namings are not the expected ones");
  return new NamingList(notes);
}

function isNaming(row: Partial<Record<keyof Naming, unknown>> | null): row is Naming {
  const { place, paths, released = [], models = {} } = row ?? {};
  const isStamps = typeof models === "object" && models !== null && isStrings(Object.values(models));
  return typeof place === "string" && isStrings(paths) && isStrings(released) && isStamps;
}
