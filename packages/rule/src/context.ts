import type { FileSet } from "@modmend/binary";
import type { History, Naming, Period } from "@modmend/history";
import type { Answer, Baseline, Finding } from "@modmend/plan";
import type { ContentFile } from "./content-file.js";
import type { Evidence } from "./evidence.js";
import type { Fact } from "./fact.js";

/** A mod, as rules see it. Its name is for messages and never selects a repair. */
export interface Mod {
  readonly id: string;
  readonly name: string;
  /** Whether its files are judged and repaired. Other mods only take their place in the load order. */
  readonly fixed: boolean;
  /** The build that was installed when its present content was first seen. It cannot come from a later one. */
  readonly firstSeen?: string | undefined;
}

/** One VPK or folder of a mod. */
export interface ModArchive {
  readonly mod: Mod;
  /** Names it in messages, and is unique within one plan. For a file, it ends with the file's name. */
  readonly label: string;
  readonly files: FileSet;
}

/** A file as one mod ships it, before any repair. */
export interface Provider extends ContentFile {
  readonly mod: Mod;
  readonly archive: ModArchive;
  readonly size: number;
  /** For a file that the mod has only as a source, the path of that source. The game cannot load it without a repair. */
  readonly compiledFrom?: string | undefined;
  /** The `editList` that this file was exported with, once it is checked against the file's hash. */
  editList(): Promise<string | undefined>;
}

/** A file that a rule has made of a mod's source. */
export interface CompiledSource {
  /** The game path of the result. */
  readonly path: string;
  /** The path of the source. */
  readonly source: string;
  /** The result's size in bytes. */
  readonly size: number;
  /** Gives the result. */
  read(): Promise<Uint8Array>;
}

/** Today's unmodded game. Without one, every answer is `unknown`. */
export interface GameView {
  /** The build number. Asking makes the result stale at every patch, so ask only when it matters. */
  build(): string | undefined;
  /** Whether the game ships a path. A game summary knows this too. */
  has(path: string): Evidence<true>;
  /** The game's paths that have an extension, such as `vdata_c`. A game summary knows these too. */
  paths(extension: string): Evidence<readonly string[]>;
  /** Whether the game ships any file with an extension. Unlike `paths`, the answer outlasts a patch that adds one. */
  hasKind(extension: string): Evidence<true>;
  /** The `FileSet.stamp` of the game's own file. A game summary knows this too. */
  stamp(path: string): Promise<Evidence<string>>;
  /** The game's own file. With only a game summary, a path that exists is `unknown`. */
  file(path: string): Evidence<ContentFile>;
  /** A summary of the game's own file, from the game or from a game summary. */
  fact<T>(fact: Fact<T>, path: string): Promise<Evidence<T>>;
}

/** What is known of earlier builds. */
export interface HistoryView extends Pick<History, "series" | "modelBindings"> {
  /** The engine's enums, only when they are known for the very build that is installed. */
  enums(): ReturnType<History["enums"]>;
  /** For each event, slot or field that is known to have named a path, what it named when it last did. */
  namings(path: string): Promise<readonly Naming[]>;
  /** The builds that all of a mod's copies of game files fit, when it has several and they agree. */
  periodOf(mod: Mod): Promise<Period | undefined>;
}

/** The result of following links between files. */
export interface Walk {
  /** The existing files that were reached, the roots among them. */
  readonly reached: ReadonlySet<string>;
  /** False when a file on the way could not be read, so that more may be reachable. */
  readonly complete: boolean;
  /** The files on the way that could not be read. */
  readonly unreadable: readonly string[];
}

/** The one walk over the links between files. It follows effective content. */
export interface Reach {
  /**
   * The game paths that a file names, with `_c`: its references, and whatever looks like a path in its tables, sound
   * events, layouts, styles and scripts. They need not exist. `unknown` when the file cannot be read.
   */
  links(path: string): Promise<Evidence<readonly string[]>>;
  /**
   * Follows links from `roots`, entering only the files that `enter` accepts. With `everyCopy`, it also follows the
   * mods' copies that lie under a repair or under another mod's.
   */
  walk(roots: Iterable<string>, enter?: (path: string) => boolean, options?: { everyCopy?: boolean }): Promise<Walk>;
  /**
   * False only on proof that the game never asks for a mod's file: the game has no such path, and no chain of links
   * leads to it from a mod file or a repair at a path that the game does have.
   */
  isLoaded(path: string): Promise<boolean>;
}

/** What the rules that have run so far in this plan have concluded, about every mod. */
export interface EarlierResults {
  /** The versions that tables, text and layouts were made from, with the number of edits in each. */
  baselines(): readonly Baseline[];
  /** The findings and refusals. */
  findings(): readonly Finding[];
  /** Whether a proved repair, applied or held back, carries a mod's file over to other paths. */
  carriesOver(path: string): boolean;
  /** Whether a repair of a path was proved and could not be written, so that the game loads the file unrepaired. */
  heldBack(path: string): boolean;
}

/** The build, or the stock files, that an author says a mod was made from. */
export type DeclaredBase = { readonly build: string } | { readonly files: FileSet };

/** Everything that `gather` may read. Each look-up is recorded, so that a result is reused until an answer changes. */
export interface Context {
  readonly game: GameView;
  readonly history: HistoryView;
  readonly reach: Reach;
  readonly earlier: EarlierResults;
  /** Every enabled archive in load order, fixed or not. */
  readonly archives: readonly ModArchive[];
  /** The player's answers by review key. Put them in the evidence, and read them with `chosen`. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** What the author says that the mod was made from. */
  readonly base: DeclaredBase | undefined;
  /** Authors get slow and packaging-only checks too; a player's check must stay quick. */
  readonly audience: "player" | "author";
  /** The outputs go back into an author's own files, so a value that the game changed too is a conflict to ask about. */
  readonly inPlace: boolean;
  /** Every enabled mod's copy of a path, in load order. The first wins. */
  providers(path: string): readonly Provider[];
  /** The paths that any enabled mod provides. With an extension, only those that have it. */
  modPaths(extension?: string): readonly string[];
  /** What the game would load now: an earlier rule's output, else the winning mod's file, else the game's. */
  effective(path: string): Evidence<ContentFile>;
  /** Whether a path resolves through a repair, an enabled mod or the game. */
  exists(path: string): Evidence<true>;
  /** Whether the rules of this plan combine the mods' copies of a path. Otherwise the first hides the rest. */
  isMerged(path: string, mod?: string): boolean;
  /** The mod, not fixed, that keeps a path from being written. The engine blocks such a repair by itself. */
  protectedBy(path: string): Mod | undefined;
  /** The name of another tool's mounted overlay that supplies a path. */
  foreignOverlay(path: string): string | undefined;
  /**
   * Runs `compute` once per plan and `key`, and gives every later caller, in any rule, the same result.
   * The function is itself the identity of the result, so declare it at module level.
   */
  shared<T>(compute: (context: Context, key: string) => T, key?: string): T;
}

/** The context of a rule that judges one path at a time. */
export interface ResourceContext extends Context {
  /** The path being judged. */
  readonly path: string;
  /** Its effective content, with the edits of earlier rules. Edit this one. */
  readonly file: ContentFile;
  /** The first of {@link contributors}. Whatever a verdict reports is this mod's unless it names another. */
  readonly owner: Provider;
  /** The fixed providers that take part, in load order. Only the winner, unless the rule combines. */
  readonly contributors: readonly Provider[];
}

/** The context of a rule that judges a whole mod. */
export interface ModContext extends Context {
  readonly mod: Mod;
  /** The mod's files that the rule applies to, shadowed ones too, in load order. */
  readonly files: readonly Provider[];
}
