import type { GameFiles } from "@modmend/fixtures";
import { buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { readCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { IDENTITY } from "@modmend/pose";
import { compiledPath, createResource, readResource, writeResource } from "@modmend/resource";
import { type Model, moveInfluence, readModel, withAttachments } from "@modmend/resource/model";
import { readHeroModels } from "@modmend/rule/internal";

export const GAME_ENTRIES = 130_000;
export const SKINNED_HEROES = 15;
export const HERO_MOD = "deadlock/loose/purple-hand-hero-draft";
export const SKIN = "models/heroes_epic/violet/violet.vmdl_c";
const VANILLA_HERO = "models/heroes_epic/violet/anim_ref.vmdl_c";

const KINDS = [
  ["sounds/vo", "vsnd_c"],
  ["materials/particle", "vtex_c"],
  ["particles/abilities", "vpcf_c"],
  ["models/heroes_staging", "vnmclip_c"],
  ["materials/models", "vmat_c"],
] as const;

/** Names about as long as the game's, twenty to a folder. They go round five kinds, a sound first and a texture next. */
export function fillerPath(index: number): string {
  const [root, extension] = KINDS[index % KINDS.length] ?? KINDS[0];
  const folder = Math.floor(index / 100);
  return `${root}/hero_${folder % 60}/set_${folder}/ability_effect_variant_${index}.${extension}`;
}

export const soundPath = (index: number) => fillerPath(index * KINDS.length);
export const texturePath = (index: number) => fillerPath(index * KINDS.length + 1);

/** The model paths of the heroes that have a skin in the standard library. */
export function skinnedHeroes(): string[] {
  const table = readResource(snapshot(6405).packed["scripts/heroes.vdata_c"] ?? new Uint8Array());
  const released = readHeroModels(table).filter((hero) => hero.released);
  return [...new Set(released.map(({ model }) => model))].slice(0, SKINNED_HEROES);
}

/** Build 6405's tables, text and interface, a real model for each skinned hero, and empty resources for the rest. */
export function standardGame(): GameFiles {
  const { build, packed: real, loose } = snapshot(6405);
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
  for (let index = 0; packed.size < GAME_ENTRIES; index++) packed.set(fillerPath(index), empty);
  return { build, packed: Object.fromEntries(packed), loose };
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
