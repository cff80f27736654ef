import type { FileSet, FormatError } from "@modmend/binary";
import type { TextEdit } from "./text/source-text.js";

/** What a source file can draw on. */
export interface SourceFolder {
  readonly files: FileSet;
  /** Today's unmodded game, if its files are at hand. */
  readonly game?: FileSet | undefined;
}

/** A file with its path. */
export interface NamedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Edits to some sources. */
export interface Rewrite {
  readonly edits: readonly TextEdit[];
  /** What they will compile to, where that is not quite what was wanted. */
  readonly expected?: Uint8Array;
  /** A slip in the source that was read past, and is the likely cause if the edits do not give that. */
  readonly slip?: FormatError | undefined;
}

/** One kind of source file. Each function throws a `FormatError`, with the line where there is one, on bad input. */
export interface SourceFormat {
  /** Makes the file that the game reads. `includes` are the other sources that went into it. */
  compile(source: NamedFile, folder: SourceFolder): Promise<{ bytes: Uint8Array; includes?: readonly string[] }>;
  /** The same for a file that holds only edits, given today's file. */
  applyEdits?(edits: NamedFile, today: NamedFile): Uint8Array;
  /** The smallest edits to a source and its includes that make it compile to `wanted`. */
  rewrite?(source: NamedFile, wanted: NamedFile, folder: SourceFolder): Promise<Rewrite>;
}
