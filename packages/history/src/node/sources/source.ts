import { type FileSet, FormatError, normalizePath } from "@modmend/binary";
import type { Span } from "../../span.js";

/** One copy of a file, and the builds that shipped it. */
export interface BuildFile extends Span {
  /** A game path, or that of the decompiled source, in normal form. */
  readonly path: string;
  read(): Promise<Uint8Array>;
}

/** The copies of one path. They are listed on request, since that can mean unpacking a hundred megabytes. */
export interface PathCopies {
  readonly path: string;
  files(): readonly BuildFile[];
}

/** A place that holds builds. */
export interface Source {
  readonly paths: readonly PathCopies[];
  /** The parts that could not be opened. */
  readonly unreadable: readonly { file: string; reason: string }[];
  close?(): void;
}

/** What a source needs to know of its caller. */
export interface Wanted {
  tracks(path: string): boolean;
  openPacked?: ((folder: string) => Promise<FileSet | undefined>) | undefined;
}

export function oneCopy(file: BuildFile): PathCopies {
  return { path: file.path, files: () => [file] };
}

/** Dumps keep the content of the game's archive in a folder of its name. */
export function gamePathOf(path: string): string {
  return normalizePath(path).replace(/^(?:\.\/)?(?:game\/)?(?:citadel\/)?(?:pak01_dir\/)?/, "");
}

export function noBuilds(path: string, what: string): FormatError {
  const remedy = "give a folder with one folder or .tar.gz for each build, or a clone of GameTracking-Deadlock";
  return new FormatError("no-builds", { file: path, reason: `${what}; ${remedy}` });
}
