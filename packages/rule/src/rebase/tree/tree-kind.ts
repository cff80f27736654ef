import { extensionOf } from "@modmend/binary/internal";
import type { BaselineEvidence, Fingerprint, TreeAdapter } from "@modmend/history";
import { decodeFingerprint, encodeFingerprint, fingerprint } from "@modmend/history";
import type { ModelBinding, TreePath } from "@modmend/history/internal";
import { isCarriedByEveryMod } from "../../common-files.js";
import type { ContentFile } from "../../content-file.js";
import type { Context, Provider } from "../../context.js";
import { GAME_LABEL } from "../../engine/game-host.js";
import { known } from "../../evidence.js";
import type { Fact } from "../../fact.js";
import type { Output } from "../../verdict.js";
import { type CopyAge, readAge, readPast } from "../gather.js";
import type { MergeableKind, SourceForm } from "../kind.js";
import { treeChanges } from "./game-changes.js";

const DATA_AND_TEXT = /\.(?:vdata_c|vdata|txt|md|json)$/;

/** A parsed file: its tree, and whatever else writing it needs. */
export interface TreeFile<Node> {
  /** The root. Its members are the file's rows. */
  readonly tree: Node;
}

/** A kind of file that is merged as a keyed tree. Stored history outlives it: keep its trees stable. */
export interface KindDefinition<Node, File extends TreeFile<Node> = TreeFile<Node>> {
  /** Names the files' fingerprints in a game summary. */
  readonly id: string;
  /** The extensions of the files as the game ships them, without the dot. */
  readonly extensions: readonly string[];
  /** Narrows `extensions` by path. */
  appliesTo?(path: string): boolean;
  /** Shows the nodes as maps, lists and leaves. */
  readonly tree: TreeAdapter<Node>;
  /** Reads a file, or its source. Throws a `FormatError` on damaged input. */
  parse(bytes: Uint8Array, path: string): File;
  /** Writes a merged tree, given today's file and the copies that it was made from. */
  write(tree: Node, game: File, copies: readonly File[]): Output["content"];
  /** A node on one short line, for questions and `diff`. */
  describe(node: Node): string;
  /** For a kind that is compiled from a file of the same name without `_c`. */
  readonly source?: SourceForm;
  /** Reads a file in a way that shares the work with other rules. Default: `parse`. */
  read?(file: ContentFile): Promise<File>;
  /** Hashes a tree in a way that shares the work with other rules. */
  fingerprint?(tree: Node): Fingerprint;
  /** The hero models that a game file names, which history keeps for ever. */
  bindings?(file: File, path: string): ModelBinding[];
  /** Describes the mods' competing values, so that no two read alike. Default: `describe` on each. */
  describeRivals?(nodes: readonly (Node | undefined)[]): string[];
  /** Whether an edited node below a row stays when the game has removed it. An edited row always does. */
  keepsRemoved?(path: TreePath): boolean;
  /** True when nothing in such a file changes how the game plays. No player is then asked about one. */
  readonly onlyLooks?: boolean;
  /** Makes a test for the fields that change only looks and sound. With one, an uncertain copy can keep only those. */
  presentationTest?(): (path: TreePath) => boolean;
  /** Reads what the rest of a mod, and the game, say of whose the values in its copy are. */
  readClues?(context: Context, provider: Provider, file: File, game: Fingerprint): Promise<Clues>;
}

/** Evidence from outside a copy, for when its baseline is uncertain. */
export interface Clues {
  /** Whether the node at a path names a file, event or token that the mod supplies. */
  isOwn(path: TreePath): boolean;
  /** Whether a new row in another of the mod's files needs this row. No answer leaves such a row out. */
  isNeeded(row: string): boolean;
  /** Whether it names something that today's game does not have. */
  isDropped(path: TreePath): boolean;
  /** The mod's files at paths that the game does not have. Two mods that share one are related. */
  ownFiles(): readonly string[];
}

/** Today's file. */
export interface TreeGame<File> {
  /** Its hashes. */
  readonly fingerprint: Fingerprint;
  /** Absent with only a game summary. A repair is then found but not made. */
  readonly file?: File | undefined;
  /** What a copy is compared with. */
  readonly past: BaselineEvidence;
}

/** One mod's copy. */
export interface TreeCopy<File> {
  /** Its hashes. */
  readonly fingerprint: Fingerprint;
  /** As the mod ships it. */
  readonly file: File;
  /** Whether the mod has more than tables and text, so that the copy may be there only to serve the rest. */
  readonly hasAssets: boolean;
  /** Read only for a player. */
  readonly clues?: Clues | undefined;
  /** What else is known of when it was made. */
  readonly age?: CopyAge;
}

/** What {@link defineKind} makes. */
export interface TreeKind<Node, File extends TreeFile<Node>> extends MergeableKind<TreeGame<File>, TreeCopy<File>> {
  /** What it was made from. */
  readonly definition: KindDefinition<Node, File>;
  /** A game file's fingerprint, which stands in for the file in a game summary. */
  readonly summary: Fact<string>;
}

/** Declares a kind of file whose copies can be merged. Give it to `defineRebaseRule`. */
export function defineKind<Node, File extends TreeFile<Node> = TreeFile<Node>>(
  definition: KindDefinition<Node, File>,
): TreeKind<Node, File> {
  const { id, extensions, source } = definition;
  const isTracked = (path: string) =>
    extensions.includes(extensionOf(path)) && !isCarriedByEveryMod(path) && (definition.appliesTo?.(path) ?? true);
  const resourceOf = (path: string) => (source ? [path, `${path}_c`] : [path]).find(isTracked);
  const hash = ({ tree }: File) => definition.fingerprint?.(tree) ?? fingerprint(definition.tree, tree);
  async function read(content: ContentFile) {
    const file = (await definition.read?.(content)) ?? definition.parse(await content.bytes(), content.label);
    return { file, fingerprint: hash(file) };
  }
  const kind: TreeKind<Node, File> = {
    definition,
    extensions,
    source,
    resourceOf,
    wording: { unit: "value", gameOption: "The game's own", mostSingleConflicts: 20 },
    summary: { id, appliesTo: isTracked, extract: async (file) => encodeFingerprint((await read(file)).fingerprint) },
    summaryOf: (old) => encodeFingerprint(old),
    changesSince(old, today, copy, path) {
      const open = (bytes: Uint8Array) => {
        const file = definition.parse(bytes, path);
        return { tree: file.tree, fingerprint: hash(file) };
      };
      return treeChanges(definition, old, open(today), copy && open(copy));
    },
    snapshot(bytes, path) {
      const file = definition.parse(bytes, path);
      return { fingerprint: hash(file), bindings: definition.bindings?.(file, resourceOf(path) ?? path) ?? [] };
    },
    hash: async (file) => (await read(file)).fingerprint,
    async readGame(context, path) {
      if (!isTracked(path)) return undefined;
      const content = context.game.file(path);
      const stored = content.state === "unknown" ? known(await context.game.fact(kind.summary, path)) : undefined;
      const summarised = stored && { fingerprint: decodeFingerprint(stored, { file: GAME_LABEL + path }) };
      const today = content.state === "present" ? await read(content.value) : summarised;
      return today ? { ...today, past: await readPast(context, kind, path, today.fingerprint) } : undefined;
    },
    async readCopy(context, provider, game) {
      const isAsset = (path: string) => !DATA_AND_TEXT.test(path) && !isCarriedByEveryMod(path);
      const hasAssets = provider.archive.files.paths().some(isAsset);
      const copy = await read(provider);
      const isForPlayer = context.audience === "player";
      const clues = isForPlayer
        ? await definition.readClues?.(context, provider, copy.file, game.fingerprint)
        : undefined;
      return { ...copy, hasAssets, clues, age: await readAge(context, provider) };
    },
  };
  return kind;
}
