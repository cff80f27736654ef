import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFiles, type FileContents, packMod, withGameFiles } from "@modmend/fixtures";
import { buildSound, buildWav } from "@modmend/fixtures/assets";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { writeInstall } from "@modmend/fixtures/node";
import { writeTree } from "@modmend/fixtures/steam";
import { createKv3, printKv3Text } from "@modmend/kv3";
import { mountMods, scratchFolder, writeMods } from "../installs/installs.js";
import { player } from "../process/player.js";

/** How much there is of each thing that an input can have much of. */
export interface Sizes {
  mods?: number;
  /** Further mods, which all edit one layout. */
  hudMods?: number;
  /** Downloads that wait to be added. */
  downloads?: number;
  /** These are in the game and in one large mod, which has `newTokens` besides. */
  tokens?: number;
  newTokens?: number;
  rows?: number;
  panels?: number;
  files?: number;
}

export type World = Awaited<ReturnType<typeof makeWorld>>;

/** Past the real game's builds and the sample's. */
export const BUILDS = ["90010", "90011"] as const;
const range = (count = 0) => Array.from({ length: count }, (_, index) => index);
const soundAt = (index: number) => `sounds/large/set_${index >> 5}/line_${index}`;
const titled = (title: string, files: FileContents) => ({
  ...files,
  "addoninfo.txt": `"AddonInfo" { addontitle "${title}" }`,
});

/** A table, a token file and a layout. The patch changes every seventh item of each, and the mod every tenth. */
function sources(sizes: Sizes, by?: "patch" | "mod", extraPanel = ""): Record<string, string> {
  const value = (index: number) =>
    index + (by === "patch" && index % 7 === 1 ? 1000 : by === "mod" && index % 10 === 0 ? 2000 : 0);
  const rows = range(sizes.rows).map((index) => [
    `row_${index}`,
    { _class: "prop", m_nValue: value(index), m_vecTags: ["a", `tag_${index}`] },
  ]);
  const tokens = [
    ...range(sizes.tokens).map((index) => `"large_${index}" "Text ${value(index)}"`),
    ...range(by === "mod" ? sizes.newTokens : 0).map((index) => `"new_${index}" "New text ${index}"`),
  ];
  const panels = range(sizes.panels).map((index) => `<Panel id="P${index}"><Label text="${value(index)}" /></Panel>`);
  return {
    "scripts/large.vdata": printKv3Text(createKv3({ generic_data_type: "prop", ...Object.fromEntries(rows) })),
    "panorama/layout/large.xml": `<root>\n<Panel class="Large">\n${panels.join("\n")}${extraPanel}\n</Panel>\n</root>\n`,
    "resource/localization/large/large_english.txt": `"lang"\n{\n"Language" "english"\n"Tokens"\n{\n${tokens.join("\n")}\n}\n}\n`,
  };
}

/** Mostly sounds. One in ten edits the hero table, one the heroes' text and one the HUD, each in its own way. */
function smallMod(index: number): FileContents {
  const [table = {}, , text = {}, hud = {}] = sampleMods();
  const own = { [`sounds/small/sound_${index}.vsnd_c`]: buildSound({ level: index }) };
  return titled(`Mod ${index}`, { ...[table, text, hud][index % 10], ...own });
}

/** The sample game, grown to these sizes, that has had a patch since its mods were made. */
export async function makeWorld(sizes: Sizes) {
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  const sounds = (level: number) => {
    const bytes = buildSound({ level });
    return Object.fromEntries(range(sizes.files).map((index) => [`${soundAt(index)}.vsnd_c`, bytes]));
  };
  const game = (patched: boolean) => {
    const files = Object.entries(compileFiles(sources(sizes, patched ? "patch" : undefined)));
    const those = (isLoose: boolean) => Object.fromEntries(files.filter(([path]) => path.endsWith(".txt") === isLoose));
    const changes = { build: BUILDS[patched ? 1 : 0], packed: { ...those(false), ...sounds(0) }, loose: those(true) };
    return withGameFiles(sampleGame(patched ? 2 : 1), changes);
  };
  await writeInstall(game(false), { folder: at("old") });
  const install = await writeInstall(game(false), { folder: at("game") });
  const it = player(install.root);
  it.run(["check"]);
  await install.patch(game(true));

  const large = titled("Large", { ...compileFiles(sources(sizes, "mod")), ...sounds(1) });
  const hudMod = (index: number) => {
    const { "panorama/layout/large.xml": layout = "" } = sources(
      { panels: sizes.panels ?? 0 },
      undefined,
      `<Label id="Mod${index}" />`,
    );
    return titled(`HUD ${index}`, compileFiles({ "panorama/layout/large.xml": layout }));
  };
  const mods = [large, sampleMods()[4] ?? {}, ...range(sizes.mods).map(smallMod), ...range(sizes.hudMods).map(hudMod)];
  await writeMods(
    install.root,
    mods.map((files) => new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]))),
  );
  mountMods(install.root);

  const wav = buildWav();
  writeTree(at("source"), {
    ...sources(sizes, "mod"),
    ...Object.fromEntries(range(sizes.files).map((index) => [`${soundAt(index)}.wav`, wav])),
  });
  writeFileSync(at("large.vpk"), await packMod(large));
  mkdirSync(at("downloads"));
  const downloads = range(sizes.downloads).map((index) => at(`downloads/${index}.vpk`));
  for (const [index, file] of downloads.entries()) {
    writeFileSync(file, await packMod(titled(`Download ${index}`, { [`sounds/new/${index}.vsnd_c`]: buildSound() })));
  }
  return {
    ...it,
    at,
    downloads,
    names: range(sizes.mods).map((index) => `Mod ${index}`),
    added: range(sizes.downloads).map((index) => `Download ${index}`),
  };
}
