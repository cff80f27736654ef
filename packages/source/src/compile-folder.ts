import { isClutter, isUncompiled } from "@modmend/archive/internal";
import { FormatError } from "@modmend/binary";
import { extensionOf, folderOf, groupBy, orUndefined } from "@modmend/binary/internal";
import { readTokenFile } from "@modmend/localization";
import { isTokenPath } from "@modmend/localization/internal";
import { listed, step, type TaskOptions } from "@modmend/plan/internal";
import type { MergeableKind } from "@modmend/rule";
import type { SourceFolder, SourceFormat } from "./format.js";
import { formatOf } from "./formats.js";
import { EDITS_MARK, targetOf } from "./source-names.js";

/** A file that the game reads, made from source. */
export interface Compiled {
  readonly bytes: Uint8Array;
  /** Its own source, and then those that it includes. */
  readonly sources: readonly [string, ...string[]];
}

/** What a folder's sources make. */
export interface Compilation {
  /** By game path. */
  readonly compiled: ReadonlyMap<string, Compiled>;
  /** Every file that is source, and so no part of the mod. */
  readonly sources: ReadonlySet<string>;
  /** One for each source that gave nothing. */
  readonly faults: readonly FormatError[];
}

export interface CompileOptions extends TaskOptions {
  /** Which game paths to make. Default: all. */
  only?: (target: string) => boolean;
}

/** Sounds in a form that the game's compiler does not take either. */
const OTHER_AUDIO = /^sounds\/.*\.(?:ogg|opus|flac|m4a|aac|aiff?|wma)$/;
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [OTHER_AUDIO, "Save it as MP3 or WAV"],
  [/^panorama\/.*\.(?:psd|tga|jpe?g)$/, "Save it as PNG, with the name {target}.png"],
  [/\.ts$/, "Compile it to JavaScript first"],
  [/^/, "Compile it with Valve's tools, and put {target}_c beside it"],
];
/** Only other sources name these, so there is no telling which compiled file they went into. */
const RAW_MATERIAL = /^(?!panorama\/).*\.(?:fbx|dmx|smd|png|psd|tga|jpe?g)$/;

export function isSource(path: string, kinds: readonly MergeableKind[]): boolean {
  if (path.endsWith("_c") || isClutter(path)) return false;
  if (path.endsWith(".txt")) return EDITS_MARK.test(path) && isTokenPath(targetOf(path));
  const isKnown = isUncompiled(path) || OTHER_AUDIO.test(path) || path.endsWith(".vdata_inc");
  return isKnown || formatOf(path, targetOf(path), kinds) !== undefined;
}

/** Compiles each source. It takes the place of a compiled file at its path, which may be an earlier build's. */
export async function compileFolder(
  folder: SourceFolder,
  kinds: readonly MergeableKind[],
  { only = () => true, ...task }: CompileOptions,
): Promise<Compilation> {
  const sources = folder.files.paths().filter((path) => isSource(path, kinds) && only(targetOf(path)));
  const byFormat = groupBy(sources.toSorted(), (path) => formatOf(path, targetOf(path), kinds) !== undefined);
  const targets = groupBy(byFormat.get(true) ?? [], targetOf);
  const compiled = new Map<string, Compiled>();
  const faults: FormatError[] = [];
  for (const [done, [target, [source, ...rivals]]] of [...targets].entries()) {
    await step(task, { stage: "reading", message: `Compiling ${source}`, done, total: targets.size });
    try {
      const others = source.endsWith(".txt") && folder.files.has(target) ? [...rivals, target] : rivals;
      if (others.length > 0) throw fault("same-target", source, `${listed(others)} would make ${target} too. Keep one`);
      compiled.set(target, await compileOne(source, formatOf(source, target, kinds) as SourceFormat, folder));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      faults.push(error);
    }
  }
  for (const path of folder.files.paths("txt").filter((it) => isTokenPath(it) && only(it) && !sources.includes(it))) {
    faults.push(...codePageFaults(await folder.files.read(path), path));
  }
  const included = new Set([...compiled.values()].flatMap((it) => it.sources));
  const hasBrokenTable = faults.some(({ file }) => /\.vdata(?:_inc)?$/.test(file ?? ""));
  for (const source of byFormat.get(false) ?? []) {
    if (extensionOf(source) !== "vdata_inc") faults.push(...uncompilable(source, folder, compiled));
    else if (!included.has(source) && !hasBrokenTable) {
      faults.push(fault("not-included", source, "no table includes it. Name it in a table's _include, or move it out"));
    }
  }
  return { compiled, sources: new Set(sources), faults };
}

async function compileOne(path: string, format: SourceFormat, folder: SourceFolder): Promise<Compiled> {
  const source = { path, bytes: await folder.files.read(path) };
  if (!EDITS_MARK.test(path)) {
    const { bytes, includes = [] } = await format.compile(source, folder);
    return { bytes, sources: [path, ...includes] };
  }
  const [{ game }, target] = [folder, targetOf(path)];
  if (!format.applyEdits)
    throw fault("not-editable", path, "this kind of file must be whole. Take .edits out of its name");
  if (!game) throw fault("needs-game", path, "it holds edits to today's file, so it needs the installed game");
  if (!game.has(target)) throw fault("no-such-file", path, `it holds edits to ${target}, which the game does not have`);
  const today = { path: `the game > ${target}`, bytes: await game.read(target) };
  return { bytes: format.applyEdits(source, today), sources: [path] };
}

/** A token file is packed as it is, so the game would get accents that only its author's computer can read. */
function codePageFaults(bytes: Uint8Array, file: string): FormatError[] {
  const problem = orUndefined(() => readTokenFile(bytes))?.problems.find(({ code }) => code === "not-unicode");
  return problem ? [new FormatError(problem.code, { file, ...problem })] : [];
}

/** Nothing is wrong with such a source once its compiled form is at hand. */
function uncompilable(source: string, { files }: SourceFolder, compiled: ReadonlyMap<string, Compiled>): FormatError[] {
  const target = targetOf(source);
  const isUsed = () =>
    files.paths().some((it) => /^(?!panorama\/).*\.v(?:mdl|mesh|mat|tex)_c$/.test(it) && isMadeFrom(it, source));
  if (files.has(target) || compiled.has(target) || (RAW_MATERIAL.test(source) && isUsed())) return [];
  const remedy = REMEDIES.find(([pattern]) => pattern.test(source))?.[1].replace(
    "{target}",
    target.slice(0, -"_c".length),
  );
  return [fault("cannot-compile", source, `modmend cannot compile this. ${remedy}, or move it out of the folder`)];
}

/** A material's textures get a hash in their names, and a model takes any number of meshes from around it. */
function isMadeFrom(compiled: string, source: string): boolean {
  if (/\.(?:fbx|dmx|smd)$/.test(source)) return /\.v(?:mdl|mesh)_c$/.test(compiled);
  return (
    compiled.startsWith(source.replace(/\.[^.]+$/, "")) ||
    (compiled.endsWith(".vmat_c") && source.startsWith(folderOf(compiled)))
  );
}

function fault(code: string, file: string, reason: string): FormatError {
  return new FormatError(code, { file, reason });
}
