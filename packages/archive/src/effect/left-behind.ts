import { FormatError } from "@modmend/binary";
import { folderOf, groupBy } from "@modmend/binary/internal";
import { type Context, known } from "@modmend/rule";
import {
  byLikelihood,
  findMentions,
  gameMentions,
  linksFact,
  type Mentions,
  MissingEvidence,
} from "@modmend/rule/internal";
import { heroesOf, namesOf } from "./hero-folders.js";

/** A texture that the compiler made for a material. Its name holds a hash, so neither code nor a table names it. */
const MADE_FOR_A_MATERIAL =
  /^(?!panorama\/|materials\/particle).*_(?:psd|png|tga|jpe?g|tiff?|exr|pfm|vmat_g_t\w+)_[\da-f]{1,8}\.vtex_c$/;
/** The effects of one hero, weapon or item, which the tables name. Maps and code name those in other folders. */
const NAMED_BY_TABLES = /^particles\/(?:abilities|weapon_fx|upgrades)\//;
/** The start of each name in those folders that the game's client has in its own code. Children go on from there. */
const NAMED_BY_CODE = [
  "abilities/familiar/familiar_ambient_body",
  "abilities/ghost/ghost_death_tax",
  "abilities/gigawatt_",
  "abilities/inferno/inferno_incendiary_ground",
  "abilities/melee",
  "abilities/nano/nano_cohesion",
  "abilities/rutger/rutger_force_field",
  "abilities/sumo/",
  "abilities/teleport_",
  "upgrades/health_nova_buff",
  "upgrades/overdrive_buff",
  "weapon_fx/default_tracer",
  "weapon_fx/grenade_impact_dust",
  "weapon_fx/muzzleflash_smgs",
  "weapon_fx/sumo/",
  "weapon_fx/tracers/gigawatt_",
].map((start) => `particles/${start}`);

export const isMadeForAMaterial = (path: string) => MADE_FOR_A_MATERIAL.test(path);

/** Of textures and particle systems that the game ships, those that it is proved to name no longer. */
export async function findLeftBehind(context: Context, shipped: readonly string[]): Promise<string[]> {
  const textures = shipped.filter(isMadeForAMaterial);
  const particles = shipped.filter((path) => path.endsWith(".vpcf_c") && isNamedOnlyByFiles(path));
  return [
    ...(await unlessInDoubt(() => unnamedTextures(context, textures))),
    ...(await unlessInDoubt(() => unnamedParticles(context, particles))),
  ];
}

function isNamedOnlyByFiles(path: string): boolean {
  return NAMED_BY_TABLES.test(path) && !NAMED_BY_CODE.some((start) => path.startsWith(start));
}

/** A file that cannot be read, or that a baseline file does not hold, could name any of them. */
async function unlessInDoubt(search: () => Promise<string[]>): Promise<string[]> {
  try {
    return await search();
  } catch (error) {
    if (error instanceof FormatError || error instanceof MissingEvidence) return [];
    throw error;
  }
}

async function unnamedTextures(context: Context, textures: readonly string[]): Promise<string[]> {
  const materials = textures.length > 0 ? (known(context.game.paths("vmat_c")) ?? []) : [];
  // With no material beside it, the game may be a partial copy.
  const folders = new Set(materials.map(folderOf));
  const suspects = textures.filter((path) => folders.has(folderOf(path)));
  const named = await findMentions(context, suspects, materials, { read: gameMentions });
  return suspects.filter((path) => !named.has(path));
}

export function gameTables({ game }: Context): string[] {
  return (known(game.paths("vdata_c")) ?? []).filter((path) => /^scripts\/[^/]+$/.test(path));
}

/** The places in the game's own tables that name some files. */
export function mentionsInTables(context: Context, paths: readonly string[]): Promise<Mentions> {
  return findMentions(context, paths, paths.length > 0 ? gameTables(context) : [], { read: gameMentions, every: true });
}

async function particlesInTables(context: Context): Promise<Set<string>> {
  const named = new Set<string>();
  for (const table of gameTables(context)) {
    for (const { path } of await context.shared(gameMentions, table)) if (path.endsWith(".vpcf_c")) named.add(path);
  }
  return named;
}

/** Widens the search step by step, since nearly every effect is found beside one that a table names. */
async function unnamedParticles(context: Context, particles: readonly string[]): Promise<string[]> {
  if (particles.length === 0) return [];
  const roots = await context.shared(particlesInTables);
  // With no effect of the tables beside it, the game may be a partial copy.
  const byFolder = groupBy([...roots], folderOf);
  const beside = (path: string) => (byFolder.get(folderOf(path)) ?? []).filter((root) => known(context.game.has(root)));
  let left = particles.filter((path) => !roots.has(path) && beside(path).length > 0);
  const steps = [
    async () => left.flatMap(beside),
    () => modelsAndClipsOfTheirHeroes(context, left),
    async () => [...roots, ...(known(context.game.paths("vpcf_c")) ?? []).filter((path) => !isNamedOnlyByFiles(path))],
  ];
  const read = new Set<string>();
  for (const step of steps) {
    if (left.length === 0) break;
    const queue = new Set(byLikelihood(await step(), left));
    for (const file of queue) {
      if (read.has(file)) continue;
      read.add(file);
      const links = await linksInGame(context, file);
      if (!links) return [];
      left = left.filter((path) => !links.includes(path));
      if (left.length === 0) break;
      for (const link of links) if (link.endsWith(".vpcf_c")) queue.add(link);
    }
  }
  return left;
}

/** A mod's copy of a parent says nothing of whether the game names the child, so the game's own is read. */
async function linksInGame({ game }: Context, file: string): Promise<readonly string[] | undefined> {
  const links = await game.fact(linksFact, file);
  return links.state === "unknown" ? undefined : links.state === "present" ? links.value : [];
}

async function modelsAndClipsOfTheirHeroes(context: Context, particles: readonly string[]): Promise<string[]> {
  const words = particles.flatMap((path) => path.split("/").slice(2, -1));
  const heroes = (await heroesOf(context)).filter((hero) => namesOf(hero).some((name) => words.includes(name)));
  const names = [...words, ...heroes.flatMap(namesOf)];
  const files = ["vmdl_c", "vnmclip_c"].flatMap((extension) => known(context.game.paths(extension)) ?? []);
  return [...heroes.map(({ model }) => model), ...files.filter((path) => names.some((name) => path.includes(name)))];
}
