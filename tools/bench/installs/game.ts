import { decodeText } from "@modmend/binary";
import type { GameFiles } from "@modmend/fixtures";
import { buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { readCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial } from "@modmend/fixtures/material";
import { assetGame, corpusFolder, historyBuild } from "@modmend/fixtures/node";
import { IDENTITY } from "@modmend/pose";
import { compiledPath, createResource, readResource, writeResource } from "@modmend/resource";
import { type Model, moveInfluence, readModel, withAttachments } from "@modmend/resource/model";
import { readHeroModels } from "@modmend/rule/internal";

export const GAME_ENTRIES = 130_000;
export const STANDARD_BUILD = 6635;
const SKINNED_HEROES = 15;
export const HERO_MOD = "deadlock/loose/purple-hand-hero-draft";
export const SKIN = "models/heroes_epic/violet/violet.vmdl_c";
const VANILLA_HERO = "models/heroes_epic/violet/anim_ref.vmdl_c";

// The game's own counts of these are not known.
const EFFECTS = 5000;
const MATERIALS = 5000;

const LANGUAGES = `brazilian bulgarian czech danish dutch finnish french german greek hungarian indonesian italian japanese
  koreana latam norwegian polish portuguese romanian russian schinese spanish swedish tchinese thai turkish ukrainian`;

/** Names about as long as the game's, twenty to a folder. */
export function fillerPath(index: number, root = "models/heroes_staging", extension = "vnmclip_c"): string {
  const folder = Math.floor(index / 20);
  return `${root}/hero_${folder % 60}/set_${folder}/ability_effect_variant_${index}.${extension}`;
}

export const effectPath = (index: number) => fillerPath(index, "particles/abilities", "vpcf_c");

export function realEffects(): Uint8Array[] {
  return Object.values(corpusFolder("assets/purple-hand/particles"));
}

/** The model paths of the heroes that have a skin in the standard library. */
export function skinnedHeroes(): string[] {
  const { packed } = historyBuild(STANDARD_BUILD, { only: /^scripts\/heroes/ });
  const heroes = readHeroModels(readResource(packed["scripts/heroes.vdata_c"] ?? new Uint8Array()));
  return [...new Set(heroes.filter((hero) => hero.released).map(({ model }) => model))].slice(0, SKINNED_HEROES);
}

/**
 * A real build's tables, interface, sound events and text, a real model for each skinned hero, real effects, and stand-ins
 * for the rest.
 */
export function standardGame(number: number): GameFiles {
  const { build, packed: real, loose } = assetGame(number);
  const hero = readModel(readResource(readCorpus(HERO_MOD, VANILLA_HERO)));
  const skin = readResource(readCorpus(HERO_MOD, SKIN));
  const model = withCurrentCamera(hero);
  const empty = writeResource(createResource({ version: 1, blocks: [{ kind: "DATA", content: new Uint8Array(4) }] }));
  const packed = new Map<string, Uint8Array>([
    ...[hero.resource, skin].flatMap((it) => it.references()).map(({ name }) => [compiledPath(name), empty] as const),
    ...animationOf(hero),
    ...[...skinnedHeroes(), VANILLA_HERO].map((path) => [path, model] as const),
    ...Object.entries(real),
  ]);
  const [effects, material] = [realEffects(), buildMaterial()];
  for (let index = 0; index < EFFECTS; index++) packed.set(effectPath(index), effects[index % effects.length] ?? empty);
  for (let index = 0; index < MATERIALS; index++) packed.set(fillerPath(index, "materials/models", "vmat_c"), material);
  for (let index = 0; packed.size < GAME_ENTRIES; index++) packed.set(fillerPath(index), empty);
  return {
    build,
    packed: Object.fromEntries(packed),
    loose: Object.fromEntries(Object.entries(loose).flatMap(translated)),
  };
}

/** The corpus has English only. Each other language gets the same tokens, with values of its own that are not ASCII. */
function translated([path, bytes]: [string, Uint8Array]): [string, Uint8Array | string][] {
  const text = decodeText(bytes).text;
  const copies = (path.endsWith("_english.txt") ? LANGUAGES.split(/\s+/) : []).map((language): [string, string] => [
    path.replace(/english(?=\.txt)/, language),
    text
      .replace(/^(\s*"(?!Language")[^"\n]+"[ \t]+")/gm, `$1${language.slice(0, 3)}é`)
      .replace(/"english"/i, `"${language}"`),
  ]);
  return [[path, bytes], ...copies];
}

// The real model is from before the camera update. With the later frame, every real skin needs a repair.
function withCurrentCamera({ resource, meshes }: Model): Uint8Array {
  const moved = meshes.reduce((draft, mesh) => {
    const points = mesh.attachments.map((point) => {
      if (!point.name.endsWith("_pivot")) return point;
      const height = point.influences[0]?.offset[1] ?? 0;
      return moveInfluence(point, 0, { offset: [0, 0, height], rotation: IDENTITY.rotation });
    });
    return withAttachments(draft, mesh, points);
  }, resource);
  return writeResource(moved);
}

function animationOf({ rig, bindings }: Model): [string, Uint8Array][] {
  const [skeleton = ""] = bindings.skeletons;
  const bones = rig
    .filter(({ name }) => !name.startsWith("$"))
    .map(({ name, parent, local }) => ({ name, parent: rig[parent]?.name, ...(parent < 0 ? IDENTITY : local) }));
  return [
    [compiledPath(skeleton), buildSkeleton({ id: skeleton, bones })],
    ...bindings.graphs.map(({ graph }): [string, Uint8Array] => [compiledPath(graph), buildGraph({ skeleton })]),
  ];
}
