import { FormatError, normalizePath } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Kv1Block, Kv1Document, Kv1Edit, Kv1Entry, Kv1Token } from "@modmend/kv1";
import { editKv1, encodeKv1, findKv1, kv1ConditionHolds, parseKv1 } from "@modmend/kv1";
import type { Kv1Pair } from "@modmend/kv1/internal";
import { KV1_WINDOWS_SYMBOLS } from "@modmend/kv1/internal";

/** The folder of the overlay, below `citadel`. */
export const OVERLAY_FOLDER = "modmend";
export const OVERLAY_MOUNT = `citadel/${OVERLAY_FOLDER}`;
export const GAME_MOUNT = "citadel";

/** How the bytes of a `gameinfo.gi` are named in errors. */
export interface GameinfoOptions {
  /** The default is `gameinfo.gi`. */
  file?: string | undefined;
}

export interface SearchPath {
  entry: Kv1Pair;
  /** The key's parts in lower case: `Game+Mod` has two. */
  roles: string[];
  folder: string;
}

/** The `SearchPaths` block as the Windows client reads it. */
export class SearchPaths {
  readonly document: Kv1Document;
  readonly block: Kv1Block;
  readonly lines: SearchPath[];
  readonly games: [SearchPath, ...SearchPath[]];
  /** The line of the game's own folder. */
  readonly game: SearchPath;
  /** Valve renames its key, so it is known by its folder. */
  readonly language: SearchPath | undefined;
  readonly comments: Kv1Token[];

  /** One task reads the same bytes several times. */
  static #last: { bytes: Uint8Array; paths: SearchPaths } | undefined;

  static parse(bytes: Uint8Array, { file = "gameinfo.gi" }: GameinfoOptions): SearchPaths {
    const last = SearchPaths.#last;
    if (last?.paths.document.file === file && equalBytes(last.bytes, bytes)) return last.paths;
    const paths = new SearchPaths(parseKv1(bytes, { file, escapes: false }));
    SearchPaths.#last = { bytes: Uint8Array.from(bytes), paths };
    return paths;
  }

  /** The folder that one line of the block names. */
  static folderOf(line: string): string | undefined {
    const [entry] = parseKv1(line, { escapes: false }).entries;
    return entry?.kind === "pair" ? mountForm(entry.value) : undefined;
  }

  private constructor(document: Kv1Document) {
    const block = findKv1(document, "GameInfo", "FileSystem", "SearchPaths").find(isActive);
    const refusal = (reason: string) =>
      new FormatError("no-search-paths", { file: document.file, line: block?.line ?? 1, reason });
    if (block?.kind !== "block") throw refusal("it has no GameInfo/FileSystem/SearchPaths block");
    this.document = document;
    this.block = block;
    this.lines = block.entries.filter(isActive).flatMap((entry) => (entry.kind === "pair" ? searchPath(entry) : []));
    this.comments = document.comments.filter(({ start }) => start > block.open.start && start < block.close.start);
    const [first, ...rest] = this.withRole("game");
    const game = this.withRole("game").find(({ folder }) => folder === GAME_MOUNT);
    if (!first || !game) throw refusal("its SearchPaths block has no line Game citadel");
    this.games = [first, ...rest];
    this.game = game;
    this.language = this.lines.find(({ folder }) => folder.endsWith("*language*"));
  }

  withRole(role: string): SearchPath[] {
    return this.lines.filter(({ roles }) => roles.includes(role));
  }

  /** Which of `Mod` and `Write` no line gives to the game's own folder. */
  unassignedRoles(): ("Mod" | "Write")[] {
    return (["Mod", "Write"] as const).filter(
      (role) => !this.withRole(role.toLowerCase()).some(({ folder }) => folder === GAME_MOUNT),
    );
  }

  edit(edits: readonly Kv1Edit[]): SearchPaths {
    return edits.length === 0 ? this : new SearchPaths(editKv1(this.document, edits));
  }

  withText(text: string): SearchPaths {
    const { document } = this;
    if (text === document.text) return this;
    return new SearchPaths(parseKv1(encodeKv1({ ...document, text }), { file: document.file, escapes: false }));
  }

  /** The place above a line and above any fence that holds it, since a fence's owner rewrites what is inside. */
  above({ entry }: SearchPath): Kv1Entry | Kv1Token {
    const open: Kv1Token[] = [];
    for (const comment of this.comments) {
      if (comment.start > entry.start) break;
      if (/\s-\s+Start\b/i.test(comment.text)) open.push(comment);
      else if (/\s-\s+End\b/i.test(comment.text)) open.pop();
    }
    return open[0] ?? entry;
  }
}

function isActive({ condition }: Kv1Entry): boolean {
  return kv1ConditionHolds(condition, KV1_WINDOWS_SYMBOLS);
}

function searchPath(entry: Kv1Pair): SearchPath {
  return { entry, roles: entry.key.toLowerCase().split("+"), folder: mountForm(entry.value) };
}

/** The form in which mounts are compared. */
export function mountForm(path: string): string {
  const parts = normalizePath(path.trim().replace(/^\|gameinfo_path\|/i, `${GAME_MOUNT}/`)).split("/");
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}
