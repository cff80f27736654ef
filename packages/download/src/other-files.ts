import type { OtherFile } from "@modmend/plan/internal";
import type { Item } from "./unpack.js";

const PROGRAM = /\.(exe|dll|com|scr|msi|bat|cmd|ps1|vbs|hta|lnk|reg|jar|sh|so|appimage|desktop)$/i;

function kindOf({ path, content }: Item): OtherFile["kind"] {
  if (content === "executable" || PROGRAM.test(path)) return "executable";
  if (/(^|\/)gameinfo\.gi$/i.test(path)) return "gameinfo";
  return /\.(ttf|otf)$/i.test(path) ? "font" : "other";
}

/** Lists the files that belong to no variant, and the programs among the rest. */
export function listOtherFiles(loose: readonly Item[], unclaimed: readonly Item[]): OtherFile[] {
  const outside = new Set(unclaimed);
  return loose
    .filter((item) => outside.has(item) || kindOf(item) === "executable")
    .map((item) => ({ path: item.path, size: item.size, kind: kindOf(item) }));
}
