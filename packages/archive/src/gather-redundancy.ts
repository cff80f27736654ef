import { equalBytes, ifReadable } from "@modmend/binary/internal";
import type { Baseline } from "@modmend/plan";
import { sameTexture } from "@modmend/resource/material";
import type { ModContext } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { type SizedFile, sortFiles } from "./mod-files.js";

const REPLACED_WHOLE = /\.v(?:data|sndevts|xml)_c$/;

/** A mod's copy of one of the game's tables, sound event files or layouts. */
export interface WholeFile extends SizedFile {
  /** What the rebasing rules made of it. Absent when they could not run. */
  readonly baseline?: Pick<Baseline, "state" | "edits"> | undefined;
  /** Whether it came from `export`, with its edit list. */
  readonly exported: boolean;
}

/** What a mod ships and need not. */
export interface RedundancyEvidence {
  /** Leftovers of tools, and sources beside their compiled forms. */
  readonly clutter: readonly SizedFile[];
  /** Files that equal the game's. */
  readonly copies: readonly SizedFile[];
  /** The default textures that the compiler bundles, where they equal the game's. */
  readonly defaults: readonly SizedFile[];
  /** Files that replace all of one of the game's to change a part. */
  readonly whole: readonly WholeFile[];
  /** What the host lacks for finding copies. */
  readonly needs?: string | undefined;
}

const sized = ({ path, size }: SizedFile): SizedFile => ({ path, size });

export async function gatherRedundancy(context: ModContext): Promise<RedundancyEvidence | undefined> {
  if (context.audience === "player") return undefined;
  const { content, clutter } = sortFiles(context);
  const copies: Provider[] = [];
  const whole: WholeFile[] = [];
  for (const file of content) {
    if (await isCopy(context, file)) copies.push(file);
    else if (REPLACED_WHOLE.test(file.path)) whole.push(...(await asWholeFile(context, file)));
  }
  const defaults: Provider[] = [];
  for (const file of context.files.filter(({ path }) => path.startsWith("materials/default/default_"))) {
    if ((await isCopy(context, file)) || (await isSameTexture(context, file))) defaults.push(file);
  }
  const lookUp = content[0] && context.game.has(content[0].path);
  const needs = lookUp?.state === "unknown" ? lookUp.needs : undefined;
  return { clutter: clutter.map(sized), copies: copies.map(sized), defaults: defaults.map(sized), whole, needs };
}

async function isCopy({ game }: ModContext, file: Provider): Promise<boolean> {
  const stamp = await game.stamp(file.path);
  if (stamp.state !== "present") return false;
  if (stamp.value === (await file.archive.files.stamp(file.path))) return true;
  // The game's text files are outside its archive, so they have no CRC to compare with.
  const own = file.path.endsWith("_c") ? undefined : game.file(file.path);
  return own?.state === "present" && equalBytes(await own.value.bytes(), await file.bytes());
}

async function isSameTexture({ game }: ModContext, file: Provider): Promise<boolean> {
  const own = game.file(file.path);
  if (own.state !== "present") return false;
  return (await ifReadable(async () => sameTexture(await own.value.resource(), await file.resource()))) ?? false;
}

async function asWholeFile(context: ModContext, file: Provider): Promise<WholeFile[]> {
  const { state } = context.game.has(file.path);
  const isTheGames = state === "present" || (state === "unknown" && (await context.history.series(file.path)));
  const isOwn = ({ mod, resource }: { mod: string; resource: string }) => mod === file.mod.id && resource === file.path;
  const isBroken = context.earlier
    .findings()
    .some((it) => isOwn(it) && (it.code === "unreadable" || it.rule === "archive/uncompiled"));
  if (!isTheGames || isBroken) return [];
  const baseline = context.earlier.baselines().find(isOwn);
  return [{ ...sized(file), baseline, exported: (await file.editList()) !== undefined }];
}
