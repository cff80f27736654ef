import { isClutter } from "@modmend/archive/internal";
import { type ByteSource, type FileSet, type FormatError, toByteSource } from "@modmend/binary";
import type { Variant } from "@modmend/download";
import { GAME_FOLDERS, looseVariant } from "@modmend/download/internal";
import type { SourceFault } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { isCarriedByEveryMod, kindsOf } from "@modmend/rule/internal";
import { type Compiled, type CompileOptions, compileFolder, isSource } from "./compile-folder.js";
import { editListsIn } from "./edit-lists.js";
import { EDITS_MARK } from "./source-names.js";

/** The mod that a folder of sources makes. */
export interface BuiltVariant extends Variant {
  /** What was made from source, by game path. */
  readonly compiled: ReadonlyMap<string, Compiled>;
  /** The sources that gave nothing. */
  readonly faults: readonly SourceFault[];
  /** The files that are neither source nor anything that the game reads. */
  readonly leftOut: readonly string[];
  /** A source's path as it is on disk, below the input. */
  nameOf(source: string): string;
}

/** Whether a variant is loose files, and some of them are sources. */
export function hasSources({ vpk, files }: Variant, rules: readonly Rule[]): boolean {
  const kinds = kindsOf(rules);
  return !vpk && files.paths().some((path) => belongsInMod(path) && isSource(path, kinds));
}

/** Compiles a variant's sources. `build`, `rebase`, `changes`, `diff`, `export` and `validate` all read source this way. */
export async function compileVariant(
  variant: Variant,
  rules: readonly Rule[],
  options: CompileOptions & { game?: FileSet | undefined },
): Promise<BuiltVariant> {
  const own = new Map(
    variant.files.paths().flatMap((path) => (belongsInMod(path) ? [[path, variant.source(path)]] : [])),
  );
  const { compiled, sources, faults } = await compileFolder(
    { files: looseVariant(variant.path, own).files, game: options.game },
    kindsOf(rules),
    options,
  );
  const entries = new Map<string, ByteSource>([...own].filter(([path]) => !sources.has(path)));
  for (const [path, { bytes }] of compiled) entries.set(path, toByteSource(bytes));
  const lists =
    options.game && (await listEdits(compiled, looseVariant(variant.path, entries).files, options.game, rules));
  if (lists) entries.set(lists.path, toByteSource(lists.bytes));
  const nameOf = (source: string) => (variant.vpk ? undefined : own.get(source)?.name) ?? source;
  const describe = ({ code, file = "", line, column, reason }: FormatError): SourceFault => {
    return { code, file: nameOf(file), line: line ?? null, column: column ?? null, message: reason };
  };
  return {
    ...variant,
    ...looseVariant(variant.path, entries),
    compiled,
    faults: faults.map(describe),
    leftOut: variant.files.paths().filter((path) => !own.has(path)),
    nameOf,
  };
}

/** A file that was made from edits is today's with just those, however many they are, and its edit list says so. */
async function listEdits(compiled: BuiltVariant["compiled"], mod: FileSet, game: FileSet, rules: readonly Rule[]) {
  const isFromEdits = (path: string) => EDITS_MARK.test(compiled.get(path)?.sources[0] ?? "");
  if (![...compiled.keys()].some(isFromEdits)) return undefined;
  return editListsIn(mod, rules, async (path, kind) => {
    return isFromEdits(path) ? kind.snapshot(await game.read(path), path).fingerprint : undefined;
  });
}

/** A repository also holds build scripts, previews and notes. */
function belongsInMod(path: string): boolean {
  const isInGameFolder = path.includes("/") && GAME_FOLDERS.has(path.slice(0, path.indexOf("/")));
  const isLeftover = isClutter(path) || /(?:^|\/)\./.test(path);
  return (
    !isLeftover &&
    (isInGameFolder || /\.v[a-z\d]+(?:_c)?$/.test(path.replace(/\.vpk$/, "")) || isCarriedByEveryMod(path))
  );
}
