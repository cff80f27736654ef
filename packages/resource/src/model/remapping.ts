import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";

/** How each mesh's own bone numbers become rig indices. The values are as stored, and may be out of range. */
export interface Remapping {
  /** For each mesh in turn, the entries of its bones, its morphs and its hitboxes. A morph's is not a rig index. */
  readonly table: readonly number[];
  /** Where each mesh's part of the table starts. */
  readonly starts: readonly number[];
}

export function readRemapping(data: Kv3Object): Remapping {
  return {
    table: data.optionalArray("m_remappingTable")?.numbers() ?? [],
    starts: data.optionalArray("m_remappingTableStarts")?.numbers() ?? [],
  };
}

export function sliceOf({ table, starts }: Remapping, mesh: number): readonly number[] {
  const start = starts[mesh];
  return start === undefined ? [] : table.slice(start, starts[mesh + 1]);
}

/** Replaces the remapping table and its starts, in the encodings that they had. */
export function withRemapping(resource: Resource, { table, starts }: Remapping): Resource {
  const data = resource.kv3("DATA").setIn(["m_remappingTable"], table).setIn(["m_remappingTableStarts"], starts);
  return resource.withBlock("DATA", data);
}
