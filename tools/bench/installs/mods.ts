import { readCorpus } from "@modmend/fixtures/corpus";
import { corpusFolder, corpusVpk } from "@modmend/fixtures/node";
import { HERO_MOD, SKIN, skinnedHeroes, soundPath, texturePath } from "./game.js";

export type ModFiles = Map<string, Uint8Array>;

const MEDIA_MODS = 70;
const FILES_IN_A_MEDIA_MOD = 12;
const QOL = "qol-lite-1.4/QOL Lite v1.4.vpk";
const SOUND_MODS = ["infernus-dash-sound/pak09_dir.vpk", "doorman-sound/pak95_dir.vpk", "crit-sound/pak18_dir.vpk"];

async function published(archive: string, only = /^/): Promise<ModFiles> {
  const vpk = await corpusVpk("deadlock/mods", archive);
  const paths = vpk.paths().filter((path) => only.test(path));
  return new Map(await Promise.all(paths.map(async (path) => [path, await vpk.read(path)] as const)));
}

function loose(folder: string, only: RegExp): ModFiles {
  return new Map(Object.entries(corpusFolder(folder)).filter(([path]) => only.test(path)));
}

/** Real sounds and textures in turn, for ever, each at the next of the game's paths. */
export async function media(): Promise<{ sound: () => [string, Uint8Array]; texture: () => [string, Uint8Array] }> {
  const endless = (pathOf: (index: number) => string, sources: ModFiles[]) => {
    const contents = sources.flatMap((files) => [...files.values()]);
    let next = 0;
    return (): [string, Uint8Array] => [pathOf(next), contents[next++ % contents.length] ?? new Uint8Array()];
  };
  return {
    sound: endless(soundPath, await Promise.all(SOUND_MODS.map((mod) => published(mod)))),
    texture: endless(texturePath, [await published(QOL, /\.vtex_c$/)]),
  };
}

/** A real mod's whole hero and ability tables. */
export function tableMod(): ModFiles {
  return loose(HERO_MOD, /^scripts\//);
}

function skins(): ModFiles[] {
  const bound = readCorpus(HERO_MOD, SKIN);
  const legacy = readCorpus(HERO_MOD, "models/heroes_epic/fathom/fathom.vmdl_c");
  const legacyParts = loose(HERO_MOD, /^models\/heroes_epic\/fathom\/.*(?<!\.vmdl_c)$/);
  return skinnedHeroes().map(
    (path, index) => new Map(index % 5 < 4 ? [[path, bound]] : [[path, legacy], ...legacyParts]),
  );
}

/** Two real mods whole, and the 18 layouts, the sheets and the scripts of a large one dealt out to eight more. */
async function interfaceMods(): Promise<ModFiles[]> {
  const large = [...(await published(QOL, /^panorama\/(?!images)/))];
  const hands = Array.from({ length: 8 }, (_, hand) => new Map(large.filter((_, index) => index % 8 === hand)));
  return [
    await published("hantu-health-bar/pak96_dir.vpk"),
    loose("deadlock/loose/hantu-hud", /^panorama\//),
    ...hands,
  ];
}

/** The standard library, `copies` times over. Each mod has a sound that no other has, so no two share a result. */
export async function standardMods(copies: number): Promise<ModFiles[]> {
  const { sound, texture } = await media();
  const others = [
    ...skins(),
    ...(await interfaceMods()),
    tableMod(),
    loose("deadlock/loose/hantu-test", /^scripts\//),
    await published(QOL, /^scripts\//),
    await published("chinese-localization/pak01_dir.vpk"),
    await published("turkish-localization/pak01_dir.vpk"),
  ];
  const mediaMod = (index: number) =>
    new Map(Array.from({ length: FILES_IN_A_MEDIA_MOD }, index % 2 === 0 ? sound : texture));
  return Array.from({ length: copies }).flatMap(() => [
    ...Array.from({ length: MEDIA_MODS }, (_, index) => mediaMod(index)),
    ...others.map((files) => new Map([...files, sound()])),
  ]);
}

/** One mod of sounds and textures that holds at least `size` bytes. */
export async function mediaModOf(size: number): Promise<ModFiles> {
  const { sound, texture } = await media();
  const files: ModFiles = new Map();
  for (let total = 0; total < size; ) {
    for (const [path, bytes] of [sound(), texture()]) {
      files.set(path, bytes);
      total += bytes.length;
    }
  }
  return files;
}
