import { counted, formatSize, listed } from "@modmend/plan/internal";
import type { SizedFile } from "./mod-files.js";

const NAMED_PATHS = 3;
/** Past this many findings of one kind, a report stops being read. */
const MAX_FINDINGS = 25;

/** The values of a finding that is about several files: `{files}`, `{size}` and `{paths}`. */
export function aboutFiles(files: readonly SizedFile[]) {
  return {
    files: counted(files.length, "file"),
    size: formatSize(files.reduce((sum, { size }) => sum + size, 0)),
    paths: listed(
      files.map(({ path }) => path),
      { most: NAMED_PATHS },
    ),
  };
}

/** Splits files into those that get a finding each, and the rest, which share one. */
export function firstFew<T>(files: readonly T[]): [T[], T[]] {
  return [files.slice(0, MAX_FINDINGS), files.slice(MAX_FINDINGS)];
}
