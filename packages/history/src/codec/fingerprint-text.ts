import type { Fingerprint } from "../fingerprint.js";
import { fromBase85, toBase85 } from "./base85.js";
import { damaged, encodeTrees, openTrees } from "./stored-trees.js";

/** Stores a fingerprint as versioned ASCII text that needs no escaping in JSON. */
export function encodeFingerprint(fingerprint: Fingerprint): string {
  return toBase85(encodeTrees({ trees: [fingerprint], notes: null }));
}

/** The inverse of {@link encodeFingerprint}. Throws a `FormatError` on damaged text, or text from a newer version. */
export function decodeFingerprint(text: string, { file }: { file?: string } = {}): Fingerprint {
  const [tree] = openTrees(fromBase85(text), file).trees();
  if (!tree) throw damaged(file, "it holds no fingerprint");
  return tree;
}
