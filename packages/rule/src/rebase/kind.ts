import type { FileSet } from "@modmend/binary";
import type { Fingerprint, HistoryAdapter } from "@modmend/history";
import type { Edit } from "@modmend/plan";
import type { ContentFile } from "../content-file.js";
import type { Context, Provider } from "../context.js";
import type { Fact } from "../fact.js";

/** How questions speak of a kind of file. */
export interface KindWording {
  /** What edits are counted in, such as `value`. */
  readonly unit: string;
  /** The label of the option that takes today's side in a conflict. */
  readonly gameOption: string;
  /** Past this many conflicts among the same mods, the player answers once for all of them. */
  readonly mostSingleConflicts: number;
  /** The key of such a question lists the mods in alphabetical order, and not in load order. */
  readonly sortsModsInKey?: boolean;
}

/** The text that authors edit, for a kind that the game has compiled. */
export interface SourceForm {
  /** The source's path, given the game path. */
  pathOf(path: string): string;
  /** Compiles a source file. */
  compile(bytes: Uint8Array, path: string): Uint8Array;
  /** Prints a compiled file as source. */
  decompile(bytes: Uint8Array, path: string): string;
}

/** One thing that the game has changed in a file. */
export interface GameChange extends Pick<Edit, "path" | "kind"> {
  /** The row, token, panel or rule that it is in. */
  readonly row: string;
  /** Today's value. */
  readonly value?: string | undefined;
  /** The value before. History has only its hash, so it is known where a mod's copy still has it. */
  readonly was?: string | undefined;
}

/**
 * A kind of game file that mods ship whole copies of, and whose copies can be merged with today's. Recording, importing,
 * the questions, `diff` and `export` all follow from it. Make one with `defineKind`.
 */
export interface MergeableKind<Game = unknown, File = unknown> extends HistoryAdapter {
  /** How questions speak of it. */
  readonly wording: KindWording;
  /** Absent when the game reads the very file that authors edit. */
  readonly source?: SourceForm | undefined;
  /** Reads today's file and its past. `undefined` means that there is nothing to rebase the path on. */
  readGame(context: Context, path: string): Promise<Game | undefined>;
  /** The fingerprint that `snapshot` gives, in a way that shares the work with the rules. */
  hash(file: ContentFile): Promise<Fingerprint>;
  /** Reads one mod's copy. Throws a `FormatError` on damaged input. */
  readCopy(context: Context, provider: Provider, game: Game): Promise<File>;
  /** For the online look-up: the game file whose past dates a copy. Default: the one at its own path, by values. */
  datedBy?(
    path: string,
    copy: Fingerprint,
    mod: FileSet,
    game: FileSet,
  ): Promise<{ resource: string; by?: "keys" } | undefined>;
  /** What the game has changed between an old version and today's file. `copy` is a mod's copy of either. */
  changesSince?(old: Fingerprint, today: Uint8Array, copy: Uint8Array | undefined, path: string): GameChange[];
  /** The fact that stands in for a game file where only a baseline file is at hand. */
  readonly summary?: Fact;
  /** Today's {@link summary}, made to stand for an old version. */
  summaryOf?(old: Fingerprint, today: unknown): unknown;
  /** For an export's edit list: what a copy was made from, when the game has no file at its path. */
  originOf?(path: string, copy: Fingerprint, mod: FileSet, game: FileSet): Promise<Fingerprint | undefined>;
}

/** The kinds that some rules declare, each once. These are the files whose history is recorded, imported and bundled. */
export function historyAdaptersOf(
  rules: readonly { readonly kind?: MergeableKind; readonly tracks?: HistoryAdapter }[],
): HistoryAdapter[] {
  return [...new Set(rules.flatMap(({ kind, tracks }) => kind ?? tracks ?? []))];
}

/** Every kind that some rules declare, each once. */
export function kindsOf(rules: readonly { readonly kind?: MergeableKind }[]): MergeableKind[] {
  return [...new Set(rules.flatMap(({ kind }) => kind ?? []))];
}

/** The kind of a game path, if some rules merge it. */
export function kindOf(rules: readonly { readonly kind?: MergeableKind }[], path: string): MergeableKind | undefined {
  return rules.find(({ kind }) => kind?.resourceOf(path) === path)?.kind;
}
