import { checkLimit } from "@modmend/binary";
import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";

/** The most that a graph may name. A hero's names a few hundred resources. */
export const GRAPH_LIMITS = { resources: 65_536 } as const;

/** What an NM animation graph, a `.vnmgraph_c`, depends on. Paths are references as stored, without `_c`. */
export interface Graph {
  /** The resource that it was read from. */
  readonly resource: Resource;
  /** The stored object, with the nodes, which this view does not decode. */
  readonly data: Kv3Object;
  /** Which variation of its source graph it is, such as a hero's name. */
  readonly variation: string;
  /** The skeleton that it animates, or `""` when it names none. */
  readonly skeleton: string;
  /** Further skeletons that it can animate. */
  readonly secondarySkeletons: readonly string[];
  /** Its clips and nested graphs, by data slot. An unfilled slot is `""`. */
  readonly resources: readonly string[];
  /** The nested graphs that nodes run. */
  readonly referencedGraphs: readonly string[];
}

/** Reads a graph's dependencies. Throws a `FormatError`, with `slot-out-of-range` for a slot that it does not have. */
export function readGraph(resource: Resource): Graph {
  const data = resource.kv3("DATA").object();
  checkLimit("resources", data.array("m_resources").length, GRAPH_LIMITS.resources, resource);
  const resources = readPaths(data, "m_resources");
  const slots = data.optionalArray("m_referencedGraphSlots")?.objects() ?? [];
  return {
    resource,
    data,
    variation: data.string("m_variationID", ""),
    skeleton: data.string("m_skeleton", ""),
    secondarySkeletons: readPaths(data, "m_supportedSecondarySkeletons"),
    resources,
    referencedGraphs: slots.flatMap((slot) => resourceIn(slot, resources) || []),
  };
}

function readPaths(data: Kv3Object, key: string): string[] {
  const paths = data.optionalArray(key);
  return paths?.items().map((_, index) => paths.string(index, "")) ?? [];
}

function resourceIn(slot: Kv3Object, resources: readonly string[]): string {
  const index = slot.integer("m_dataSlotIdx", -1);
  const path = index === -1 ? "" : resources[index];
  if (path !== undefined) return path;
  throw slot.error("slot-out-of-range", `is ${index}, but there are ${resources.length} resources`, ["m_dataSlotIdx"]);
}
