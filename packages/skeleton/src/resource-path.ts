import { compiledPath } from "@modmend/resource";

/** The file that a reference names, or `""` for a reference that is unset. */
export function referencedFile(reference: string): string {
  return reference === "" ? "" : compiledPath(reference);
}
