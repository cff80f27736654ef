import type { Resource, ResourceHead } from "@modmend/resource";

/** One file's content, read when asked for. */
export interface ContentFile {
  /** The game path, in normal form. */
  readonly path: string;
  /** Where it is from. Pass it as `file` to any parser, so that an error is blamed on the right mod or on the game. */
  readonly label: string;
  /** `repair` is the output of an earlier rule. */
  readonly source: "game" | "mod" | "repair";
  /** The raw bytes. Never change them. */
  bytes(): Promise<Uint8Array>;
  /** The file as a compiled resource. Decoded blocks are shared with every other rule. */
  resource(): Promise<Resource>;
  /** A sound or texture without its audio or pixels, which are not read. */
  head(): Promise<ResourceHead>;
}
