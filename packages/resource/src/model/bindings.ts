import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { objectsAt, reference, stringsAt } from "./fields.js";

/** One NM animation graph of a model. */
export interface GraphBinding {
  /** `""` is the graph of the pawn in play, and `"ui"` that of the menus. */
  readonly identifier: string;
  /** A reference, without `_c`. */
  readonly graph: string;
}

/** What drives a model under NM animation. Empty references are left out, and a legacy model has none. */
export interface Bindings {
  readonly graphs: readonly GraphBinding[];
  /** References, without `_c`. A hero has one. */
  readonly skeletons: readonly string[];
}

const GRAPHS = "m_animGraph2Refs";
const SKELETONS = "m_vecNmSkeletonRefs";

export function readBindings(data: Kv3Object): Bindings {
  const graphs = objectsAt(data, GRAPHS).map((entry) => ({
    identifier: entry.string("m_sIdentifier", ""),
    graph: entry.string("m_hGraph", ""),
  }));
  return {
    graphs: graphs.filter(({ graph }) => graph !== ""),
    skeletons: stringsAt(data, SKELETONS).filter((skeleton) => skeleton !== ""),
  };
}

/** Sets both binding arrays, and lists what they name among the resource's references. */
export function withBindings(resource: Resource, { graphs, skeletons }: Bindings): Resource {
  const data = resource.kv3("DATA");
  const stored = objectsAt(data.object(), GRAPHS);
  const entries = graphs.map(({ identifier, graph }) => {
    const earlier = stored.find((entry) => entry.string("m_sIdentifier", "") === identifier);
    return earlier?.with("m_hGraph", reference(graph)) ?? { m_sIdentifier: identifier, m_hGraph: reference(graph) };
  });
  return resource
    .withBlock("DATA", data.setIn([GRAPHS], entries).setIn([SKELETONS], skeletons.map(reference)))
    .withReferences([...graphs.map(({ graph }) => graph), ...skeletons].filter((name) => name !== ""));
}
