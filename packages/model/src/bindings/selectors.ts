import type { Kv3Object } from "@modmend/kv3";
import { compiledPath } from "@modmend/resource";
import type { KeyPath } from "@modmend/resource/internal";
import type { Bindings, ModelKeyValues } from "@modmend/resource/model";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";

export const GAME_DATA = "CCitadelHeroModelGameData_t";

/** A member of a model's text that names an animation graph. */
export interface Selector {
  readonly key: KeyPath;
  /** A compiled path. `undefined` when the member is not a string at all. */
  readonly graph: string | undefined;
  /** The binding that took an AG2 selector's place. A legacy selector has none. */
  readonly identifier: string | undefined;
}

/** Keys are in lower case, since tools spell them both `…AnimGraph` and `…Animgraph`. */
const LEGACY_SELECTORS = ["anim_graph_resource", "m_uianimgraph", "m_uishopanimgraph"];
const AG2_IDENTIFIERS = new Map([
  ["m_sag2heropawnanimgraph", ""],
  ["m_sag2uianimgraph", "ui"],
]);

export function isSelector(key: string): boolean {
  return LEGACY_SELECTORS.includes(key.toLowerCase()) || AG2_IDENTIFIERS.has(key.toLowerCase());
}

function selectorsIn(object: Kv3Object, pathTo: (key: string) => KeyPath): Selector[] {
  return object.entries().flatMap(([key, value]) => {
    if (!isSelector(key) || value.kind === "null" || (value.kind === "string" && value.value === "")) return [];
    const graph = value.kind === "string" ? compiledPath(value.value) : undefined;
    return { key: pathTo(key), graph, identifier: AG2_IDENTIFIERS.get(key.toLowerCase()) };
  });
}

/** The selectors that name something. Null and empty ones count as absent. */
export function listSelectors({ root }: ModelKeyValues): Selector[] {
  const data = root.get(GAME_DATA);
  const nested = data?.kind === "object" ? selectorsIn(data, (key) => [GAME_DATA, key]) : [];
  return [...selectorsIn(root, (key) => [key]), ...nested];
}

/** Proves that each selector is dead, or says what the game's bindings will say, so that all of them can go. */
export function proveSelectorsRetired(
  keyValues: ModelKeyValues,
  bindings: Bindings,
  available: ReadonlySet<string>,
): Proof<{ retired: readonly Selector[] }> {
  const retired = listSelectors(keyValues);
  for (const { key, graph, identifier } of retired) {
    const place = key.join(".");
    if (graph === undefined) return refuse("selector-unreadable", { place });
    if (!available.has(graph)) continue;
    if (identifier === undefined) return refuse("legacy-graph-available", { place, found: graph });
    const expected = bindings.graphs.find((binding) => binding.identifier === identifier)?.graph;
    if (compiledPath(expected ?? "") !== graph)
      return refuse("other-graph-selected", { place, found: graph, expected });
  }
  return proven({ retired });
}
