import type { Fingerprint } from "./fingerprint.js";

const LONGEST_VECTOR = 4;
const COMPONENT = /^(?:[xyzwrgba]|min|max)$/i;

/** Whether a node is a colour, a vector or a range. That is one value: a blend of two is one that nobody chose. */
export function isVector(node: Fingerprint | undefined): node is Fingerprint {
  if (!node || node.size < 2 || node.size > LONGEST_VECTOR) return false;
  return node.children.every((part) => part.isQuantity) && node.keys.every(({ name }) => COMPONENT.test(name));
}
