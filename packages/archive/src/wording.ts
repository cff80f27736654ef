import type { SizedFile } from "./mod-files.js";

const NAMED_PATHS = 3;
/** Past this many findings of one kind, a report stops being read. */
const MAX_FINDINGS = 25;

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1000) return counted(bytes, "byte");
  const [unit, name] = bytes < 1e6 ? [1e3, "kB"] : bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** The values of a finding that is about several files: `{files}`, `{size}` and `{paths}`. */
export function aboutFiles(files: readonly SizedFile[]) {
  const named = files.slice(0, NAMED_PATHS).map(({ path }) => path);
  return {
    files: counted(files.length, "file"),
    size: formatSize(files.reduce((sum, { size }) => sum + size, 0)),
    paths: named.join(", ") + (files.length > NAMED_PATHS ? ` and ${files.length - NAMED_PATHS} more` : ""),
  };
}

/** Splits files into those that get a finding each, and the rest, which share one. */
export function firstFew<T>(files: readonly T[]): [T[], T[]] {
  return [files.slice(0, MAX_FINDINGS), files.slice(MAX_FINDINGS)];
}
