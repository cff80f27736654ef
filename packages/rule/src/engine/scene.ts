import type { FileSet } from "@modmend/binary";
import type { History } from "@modmend/history";
import type { Answer } from "@modmend/plan";
import type { DeclaredBase, ModArchive } from "../context.js";
import type { GameHost } from "./game-host.js";

/** A mounted folder that another program generates. It is neither a mod nor part of the game. */
export interface ForeignLayer {
  readonly name: string;
  readonly files: Pick<FileSet, "has">;
  /** True for a server's content, whose paths are never written. Otherwise it is another tool's repair overlay. */
  readonly reserves: boolean;
}

/** Everything that a set of rules is run on. */
export interface Scene {
  /** The enabled archives, in load order. */
  readonly archives: readonly ModArchive[];
  readonly game?: GameHost | undefined;
  readonly history?: History | undefined;
  readonly foreign?: readonly ForeignLayer[] | undefined;
  readonly answers?: Readonly<Record<string, Answer>> | undefined;
  readonly base?: DeclaredBase | undefined;
  /** Default: `player`. */
  readonly audience?: "player" | "author" | undefined;
  /** The outputs go back into an author's own files. See `Context.inPlace`. */
  readonly inPlace?: boolean | undefined;
  /** Leaves out the edits and the outputs' edit lists. Only a person or an export needs them, and they are long. */
  readonly withoutEdits?: boolean | undefined;
  /** Leaves the review empty, for a plan whose questions nobody will be asked. */
  readonly withoutReview?: boolean | undefined;
  /** Leaves out the rules that run only in checks, for a plan that is made to be mounted. */
  readonly onlyRepairs?: boolean | undefined;
  /** Which paths are merged, for a plan that lacks the rules that merge them. */
  readonly isMerged?: ((path: string, mod?: string) => boolean) | undefined;
  readonly signal?: AbortSignal | undefined;
}
