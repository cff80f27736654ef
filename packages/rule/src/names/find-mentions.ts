import { groupBy, ifReadable } from "@modmend/binary/internal";
import type { Context } from "../context.js";
import { known } from "../evidence.js";
import { type Mention, mentionsFact } from "./mentions.js";

/** By the path that they name, the places that were found, each with the file that it is in. */
export type Mentions = ReadonlyMap<string, readonly (Mention & { readonly file: string })[]>;

type ReadMentions = (context: Context, file: string) => Promise<readonly Mention[]>;

/** What the game's own copy of a file names. */
export const gameMentions: ReadMentions = async ({ game }, file) => known(await game.fact(mentionsFact, file)) ?? [];

/** What the copy that the game would load names. A mod's that cannot be read leaves the game's to go by. */
export const effectiveMentions: ReadMentions = async (context, path) => {
  const file = context.effective(path);
  if (file.state !== "present" || file.value.source === "game") return gameMentions(context, path);
  return (await ifReadable(() => mentionsFact.extract(file.value))) ?? gameMentions(context, path);
};

/**
 * Looks through `files` for the places that name `paths`. It starts with the likeliest files, and stops once each path
 * has a place, so that a result rests on few of the game's files. With `every`, it reads them all.
 */
export async function findMentions(
  context: Context,
  paths: readonly string[],
  files: readonly string[],
  { every = false, read = effectiveMentions } = {},
): Promise<Mentions> {
  const wanted = new Set(paths);
  const found = new Map<string, (Mention & { file: string })[]>();
  for (const file of wanted.size === 0 ? [] : byLikelihood(files, paths)) {
    for (const mention of await context.shared(read, file)) {
      const { path, owner, field, seconds } = mention;
      if (wanted.has(path)) found.set(path, (found.get(path) ?? []).concat({ path, owner, field, seconds, file }));
    }
    if (!every && found.size === wanted.size) break;
  }
  return found;
}

/** Puts first the files whose paths have the most words in common with `paths`. */
export function byLikelihood(files: readonly string[], paths: readonly string[]): string[] {
  const wordsOf = (path: string) => path.toLowerCase().split(/[/_.]/);
  const words = new Set<string>();
  for (const path of paths) for (const word of wordsOf(path)) words.add(word);
  const ranked = files.toSorted().map((file) => {
    const own = wordsOf(file).slice(0, -2);
    return { file, share: own.filter((word) => words.has(word)).length / own.length };
  });
  return ranked.sort((a, b) => b.share - a.share).map(({ file }) => file);
}

/** The sound event files and sound stacks of the game and of the mods. A stack names the sounds that events default to. */
export function soundNamers({ game, modPaths }: Context): string[] {
  const ofKind = (extension: string) => [...(known(game.paths(extension)) ?? []), ...modPaths(extension)];
  return [...new Set([...ofKind("vsndevts_c"), ...ofKind("vsndstck_c")])];
}

/** The events that play a mod's sounds. For `Context.shared`, after the rules that repair sound events. */
export function mentionsOfModSounds(context: Context, mod: string): Promise<Mentions> {
  const sounds = soundsOfMod(context, mod);
  return findMentions(context, sounds, sounds.length > 0 ? soundNamers(context) : []);
}

export function soundsOfMod(context: Context, mod: string): string[] {
  return context.shared(soundsByMod).get(mod) ?? [];
}

function soundsByMod({ modPaths, providers }: Context): Map<string, string[]> {
  const pairs = modPaths("vsnd_c").flatMap((path) => providers(path).map(({ mod }) => ({ mod: mod.id, path })));
  return new Map(
    [...groupBy(pairs, ({ mod }) => mod)].map(([mod, own]) => [mod, [...new Set(own.map(({ path }) => path))]]),
  );
}
