import { readCorpus } from "@modmend/fixtures/corpus";
import { assetGame, corpusFolder, corpusVpk } from "@modmend/fixtures/node";
import { effectPath, HERO_MOD, realEffects, SKIN, STANDARD_BUILD, skinnedHeroes } from "./game.js";

export type ModFiles = Map<string, Uint8Array>;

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

/** Real sounds, textures and effects in turn, for ever, each at the next of the game's paths. */
export async function media() {
  const inGame = Object.keys(assetGame(STANDARD_BUILD).packed);
  const endless = (paths: string[], contents: Uint8Array[]) => {
    let next = 0;
    return (): [string, Uint8Array] => [
      paths[next % paths.length] ?? "",
      contents[next++ % contents.length] ?? new Uint8Array(),
    ];
  };
  const sounds = await Promise.all(SOUND_MODS.map((mod) => published(mod)));
  const effects = Array.from({ length: 1000 }, (_, index) => effectPath(index));
  return {
    sound: endless(
      inGame.filter((path) => path.endsWith(".vsnd_c")),
      sounds.flatMap((files) => [...files.values()]),
    ),
    texture: endless(
      inGame.filter((path) => path.endsWith(".vtex_c")),
      [...(await published(QOL, /\.vtex_c$/)).values()],
    ),
    effect: endless(effects, realEffects().reverse()),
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
  const { sound, texture, effect } = await media();
  const others = [
    ...skins(),
    ...(await interfaceMods()),
    tableMod(),
    loose("deadlock/loose/hantu-test", /^scripts\//),
    await published(QOL, /^scripts\//),
    await published("chinese-localization/pak01_dir.vpk"),
    await published("turkish-localization/pak01_dir.vpk"),
  ];
  const modsOf = (count: number, file: typeof sound) =>
    Array.from({ length: count }, () => new Map(Array.from({ length: FILES_IN_A_MEDIA_MOD }, file)));
  return Array.from({ length: copies }).flatMap(() => [
    ...modsOf(46, sound),
    ...modsOf(22, texture),
    ...modsOf(2, effect),
    ...others.map((files) => new Map([...files, sound()])),
  ]);
}

/** One mod of sounds and textures that holds at least `size` bytes. */
export async function mediaModOf(size: number): Promise<ModFiles> {
  const { sound, texture } = await media();
  const files: ModFiles = new Map();
  for (let total = 0; total < size; ) {
    for (const [path, bytes] of [sound(), texture()]) {
      if (!files.has(path)) total += bytes.length;
      files.set(path, bytes);
    }
  }
  return files;
}
