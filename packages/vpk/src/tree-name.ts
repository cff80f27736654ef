import { checkLimit, FormatError, normalizePath } from "@modmend/binary";
import { encodeRawText } from "@modmend/binary/internal";
import { VPK_LIMITS } from "./limits.js";
import { NONE } from "./scan-tree.js";

/** A path split as the tree stores it. The parts have one character per byte, so that they sort bytewise. */
export interface TreeName {
  readonly path: string;
  readonly extension: string;
  readonly folder: string;
  readonly name: string;
}

export function toTreeName(anySpelling: string): TreeName {
  const path = normalizePath(anySpelling);
  const refuse = (fault: string) => {
    return new FormatError("invalid-path", { file: anySpelling, reason: `a VPK cannot hold ${fault}. Rename it` });
  };
  if (path.includes("\0")) throw refuse("a path with a zero byte");
  const bytes = encodeRawText(path);
  // The reader's limit includes the separator, and the space that stands for the root folder.
  checkLimit("bytes in its path", bytes.length, VPK_LIMITS.pathBytes - 2, { file: anySpelling });
  const text = bytes.length === path.length && /^[ -~]*$/.test(path) ? path : String.fromCharCode(...bytes);
  const slash = text.lastIndexOf("/");
  const dot = text.lastIndexOf(".");
  const folder = slash < 0 ? undefined : text.slice(0, slash);
  const extension = dot > slash ? text.slice(dot + 1) : undefined;
  const name = text.slice(slash + 1, dot > slash ? dot : undefined);
  if (name === "" || extension === "") throw refuse("a file name with nothing before or after its last dot");
  if (folder === NONE || extension === NONE) throw refuse("a folder or an extension that is one space");
  return { path, extension: extension ?? NONE, folder: folder ?? NONE, name };
}

export function compareTreeNames(a: TreeName, b: TreeName): number {
  const compare = (left: string, right: string) => (left < right ? -1 : Number(left > right));
  return compare(a.extension, b.extension) || compare(a.folder, b.folder) || compare(a.name, b.name);
}
