/**
 * Trees are stored as a stream of variable-length integers, each node as a difference from a model: the node at the same
 * place in the tree before, or else its elder sibling. Names and value hashes are stored once, beside the stream.
 */
export const NODE = {
  /** Then the number of a node already read. */
  known: 0,
  /** Then the label, and steps up to `STEP.end`. */
  map: 1,
  list: 2,
  /** Plus `LEAF_BITS`. Its hash is the next in the table of hashes, and its rounded hash, if any, the one after. */
  leaf: 4,
} as const;

export const LEAF_BITS = { quantity: 1, rounded: 2 } as const;

/** The low two bits of a step. The rest is its argument. */
export const STEP = {
  /** Copies that many of the model's children. Copying none ends the node. */
  copy: 0,
  end: 0,
  /** Takes the model's next key, with the node that follows. */
  change: 1,
  /** Adds the node that follows. In a map the argument is 0 for the next unused name, or one more than a name's number. */
  insert: 2,
  /** Goes to that child of the model. */
  seek: 3,
} as const;

export const STEP_RADIX = 4;

/** The parts of a stored sequence of trees. */
export interface PackedTrees {
  count: number;
  names: string[];
  labels: string[];
  steps: Uint8Array;
  hashes: Uint8Array;
}
