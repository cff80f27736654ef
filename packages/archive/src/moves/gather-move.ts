import { FormatError } from "@modmend/binary";
import { extensionOf, folderOf } from "@modmend/binary/internal";
import type { Naming } from "@modmend/history";
import { compiledPath } from "@modmend/resource";
import { readParticle } from "@modmend/resource/particle";
import { extractAudio } from "@modmend/resource/sound";
import { readTexture } from "@modmend/resource/texture";
import { type Context, known, type ResourceContext } from "@modmend/rule";
import type { Mentions } from "@modmend/rule/internal";
import { effectiveMentions, findMentions, linksFact, soundNamers, soundsOfMod } from "@modmend/rule/internal";
import { heroesOf } from "../effect/hero-folders.js";
import { findLeftBehind, gameTables, isMadeForAMaterial } from "../effect/left-behind.js";
import { isMedia } from "../file-kinds.js";
import { hasNamings, isVoice, partsOf, placeOf } from "./namings.js";

/** A mod's file that nothing names any more, beside what the places that once named it name today. */
export interface MoveEvidence {
  readonly path: string;
  readonly content: Uint8Array;
  /** The files of its kind that those places name now, and did not name beside it. */
  readonly successors: readonly string[];
  /** Those places. */
  readonly places: readonly string[];
  /** The other places that name the only successor. */
  readonly otherUsers: readonly string[];
  /** The models that draw it, and that are new or have changed since it was last named. */
  readonly changedModels: readonly string[];
  /** Why the file could not stand in for its successor. */
  readonly unfit?: string | undefined;
  /** The name of a mod that loads earlier and replaces the successor. */
  readonly takenBy?: string | undefined;
}

/** The cheap steps come first: nearly every file is still named, and of the rest nearly none has a successor. */
export async function gatherMove(context: ResourceContext): Promise<MoveEvidence | undefined> {
  const { path, owner } = context;
  if (context.game.has(path).state === "unknown" || (await isPlainlyNamed(context))) return undefined;
  const namings = await context.history.namings(path);
  const today = await Promise.all(namings.map((naming) => namedToday(context, naming)));
  if (today.some((paths) => paths.includes(path))) return undefined;
  const isNew = (naming: Naming | undefined) => (named: string) => !naming?.paths.includes(named);
  const successors = [...new Set(today.flatMap((paths, index) => paths.filter(isNew(namings[index]))))];
  // An unfinished ability borrows another's sound for a while. What it gets later is no successor of that sound.
  const lastUsers = namings.filter((it, index) => !it.released?.includes(path) && today[index]?.some(isNew(it)));
  const [successor] = successors;
  if (!successor || lastUsers.length === 0 || (await isNamedElsewhere(context))) return undefined;
  const order = context.archives.map(({ mod }) => mod.id);
  const rivals = successors.flatMap((it) => context.providers(it));
  const current = context.effective(successor);
  // The mod has the new file too, or another of its files has just been carried there.
  if (
    rivals.some(({ mod }) => mod.id === owner.mod.id) ||
    (current.state === "present" && current.value.source === "repair")
  )
    return undefined;
  const places = [...new Set([...lastUsers, ...namings].map(({ place }) => place))];
  const evidence = { path, content: new Uint8Array(), successors, places, otherUsers: [], changedModels: [] };
  if (successors.length > 1) return evidence;
  const users = (await findMentions(context, [successor], namersOf(context), { every: true })).get(successor) ?? [];
  return {
    ...evidence,
    content: await context.file.bytes(),
    otherUsers: [...new Set(users.map((it) => placeOf(it.file, it)))].filter((place) => !places.includes(place)),
    changedModels: (await Promise.all(namings.map((naming) => changedModels(context, naming)))).flat(),
    unfit: await whyUnfit(context, successor),
    takenBy: rivals.find(({ mod }) => order.indexOf(mod.id) < order.indexOf(owner.mod.id))?.mod.name,
  };
}

async function isPlainlyNamed(context: ResourceContext): Promise<boolean> {
  const { path, game, owner } = context;
  if (path.endsWith(".vsnd_c")) return (await context.shared(playedSounds, owner.mod.id)).has(path);
  // With only a baseline file, what the game ships is taken to be in use.
  if (game.file(path).state === "unknown") return true;
  if (!path.endsWith(".vtex_c") || !known(game.has(path))) return false;
  return !isMadeForAMaterial(path) || (await context.shared(texturesNamedIn, folderOf(path))).has(path);
}

function playedSounds(context: Context, mod: string): Promise<Mentions> {
  const sounds = soundsOfMod(context, mod);
  return findMentions(
    context,
    sounds.filter((path) => !isVoice(path)),
    soundNamers(context).filter(hasNamings),
  );
}

async function texturesNamedIn(context: Context, folder: string): Promise<Set<string>> {
  const materials = (known(context.game.paths("vmat_c")) ?? []).filter((path) => path.startsWith(folder));
  const named = new Set<string>();
  for (const file of materials) for (const { path } of await context.shared(effectiveMentions, file)) named.add(path);
  return named;
}

/** The files of the same kind that a place names in what the game would load now. */
async function namedToday(context: Context, { place, paths: [old = ""] }: Naming): Promise<string[]> {
  const named = (await context.shared(placesIn, partsOf(place).file)).get(place) ?? [];
  return named.filter((path) => extensionOf(path) === extensionOf(old));
}

/** The places of one file, or, for none, those of all sound events. */
async function placesIn(context: Context, only: string): Promise<Map<string, string[]>> {
  const places = new Map<string, string[]>();
  for (const file of only ? [only] : soundNamers(context).filter(hasNamings)) {
    for (const mention of await context.shared(effectiveMentions, file)) {
      const place = placeOf(file, mention);
      places.set(place, [...(places.get(place) ?? []), mention.path]);
    }
  }
  return places;
}

/** Every file of the game whose places could name one of the subject's kind. */
function namersOf(context: ResourceContext): string[] {
  if (context.path.endsWith(".vsnd_c")) return soundNamers(context);
  const isInWorld = context.path.endsWith(".vtex_c") && !context.path.startsWith("panorama/");
  return [...gameTables(context), ...(isInWorld ? (known(context.game.paths("vmat_c")) ?? []) : [])];
}

/** A compiler packs along the textures that a mod's own materials name, and those are no replacements. */
async function isNamedElsewhere(context: ResourceContext): Promise<boolean> {
  const { path, game, owner } = context;
  if ((await context.shared(namedByMod, owner.mod.id)).has(path)) return true;
  if (!path.endsWith(".vsnd_c") && known(game.has(path))) return (await findLeftBehind(context, [path])).length === 0;
  return (await findMentions(context, [path], namersOf(context))).has(path);
}

async function namedByMod({ archives, reach, game, providers }: Context, mod: string): Promise<Set<string>> {
  const files = archives.flatMap((it) => (it.mod.id === mod ? it.files.paths() : []));
  const roots = files.filter((path) => !isMedia(path) && known(game.has(path)));
  const named = new Set<string>();
  await reach.walk(roots, (path) => named.add(path) && providers(path).length > 0);
  return named;
}

/** A model counts as changed when its file has, which errs towards leaving a texture where it is. */
async function changedModels(context: Context, { place, models = {} }: Naming): Promise<string[]> {
  const material = partsOf(place).file;
  if (!material.endsWith(".vmat_c")) return [];
  const changed: string[] = [];
  for (const [model, stamp] of Object.entries(models)) {
    if (known(await context.game.stamp(model)) !== stamp) changed.push(model);
  }
  // A remade hero has a new model, while the old one stays in the game as it was.
  const home = folderOf(material).replace(/materials\/$/, "");
  const nearby = material.startsWith("models/")
    ? (known(context.game.paths("vmdl_c")) ?? []).filter((path) => path.startsWith(home))
    : [];
  for (const model of new Set([...nearby, ...(await heroesOf(context)).map((hero) => hero.model)])) {
    if (!Object.hasOwn(models, model) && known(await context.game.fact(linksFact, model))?.includes(material))
      changed.push(model);
  }
  return changed;
}

/** Moving a broken file would turn a mod that does nothing into one that does harm. */
async function whyUnfit(context: ResourceContext, successor: string): Promise<string | undefined> {
  const { path, file } = context;
  try {
    const resource = await file.resource();
    if (path.endsWith(".vsnd_c")) extractAudio(resource);
    if (path.endsWith(".vpcf_c")) {
      const missing = readParticle(resource).references.find(
        ({ name, disabled }) => !disabled && !known(context.exists(compiledPath(name))),
      );
      return missing && `it needs ${missing.name}, which nothing provides`;
    }
    if (!path.endsWith(".vtex_c")) return undefined;
    const { shape, mips } = readTexture(resource);
    if (resource.tail.length < mips.reduce((sum, { storedSize }) => sum + storedSize, 0))
      return "its pixels are cut off";
    const own = known(context.game.file(successor));
    return own && readTexture((await own.head()).resource).shape !== shape ? "that has another shape" : undefined;
  } catch (error) {
    if (error instanceof FormatError && error.file === file.label) return error.reason;
    throw error;
  }
}
