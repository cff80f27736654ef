import { buildEvents, buildParticle, buildSound } from "@modmend/fixtures/assets";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { HEROES, material, NEW, reworkedGame, table, text, texture } from "../test/art.js";
import { inEffect } from "./in-effect.js";

const tokens = (pairs) => text(`"lang" { "Tokens" { ${pairs} } }`);
const sounds = (folder, count) => Array.from({ length: count }, (_, n) => `sounds/${folder}/${n}.vsnd`);
const modOf = (...names) => Object.fromEntries(names.flat().map((name) => [`${name}_c`, buildSound()]));
const game = {
  ...reworkedGame,
  [HEROES]: table({
    hero_synth: { m_strModelName: `${NEW}/pocket.vmdl` },
    hero_haze: {
      m_strModelName: "models/heroes_staging/haze/haze.vmdl",
      m_mapBoundAbilities: { ESlot_Signature_1: "ability_dagger" },
    },
  }),
  "scripts/abilities.vdata_c": table({
    ability_dagger: { m_strCastSound: "Haze.Dagger", m_fx: "particles/abilities/haze/dagger.vpcf" },
    upgrade_carpet: { m_strAbilityImage: "file://{images}/carpet.psd" },
  }),
  "soundevents/hero/haze.vsndevts_c": buildEvents({
    "Haze.Dagger": { vsnd_files: sounds("abilities/haze", 11) },
    "Haze.Laugh": { vsnd_files: sounds("vo/haze", 2) },
    "Haze.Step": { vsnd_files: "sounds/step.vsnd" },
  }),
  "particles/abilities/haze/dagger.vpcf_c": buildParticle(),
  "panorama/images/carpet_psd.vtex_c": texture(),
  "resource/localization/citadel_gc_hero_names/citadel_gc_hero_names_english.txt": tokens(
    '"hero_haze:n" "Haze" "hero_synth:n" "Pocket"',
  ),
  "resource/localization/citadel_heroes/citadel_heroes_english.txt": tokens(
    '"ability_dagger" "Sleep Dagger" "upgrade_carpet" "Magic Carpet"',
  ),
};

test.each([
  [modOf(sounds("abilities/haze", 12)), "11 of 12 sounds still play: Haze's Sleep Dagger. One is no longer used."],
  [
    modOf(sounds("abilities/haze", 3), sounds("vo/haze", 2)),
    "All 5 sounds still play: Haze's Sleep Dagger and Haze's voice.",
  ],
  [modOf("sounds/step.vsnd", sounds("gone", 2)), "1 of 3 sounds still plays. 2 are no longer used."],
  [{ "panorama/images/carpet_psd.vtex_c": texture(2) }, "Its texture still shows: Magic Carpet."],
  [{ "particles/abilities/haze/dagger.vpcf_c": buildParticle() }, "Its effect still shows: Haze's Sleep Dagger."],
  [{ [`${NEW}/body.vtex_c`]: texture(2) }, "Its texture still shows: Pocket."],
])("says what case %# still changes, with a game or a baseline file", async (mod, message) => {
  for (const baselineOnly of [false, true]) {
    expect((await testRule(inEffect, { mod, game, baselineOnly })).findings).toMatchObject([
      { message, severity: "info" },
    ]);
  }
});

test.each([
  ["a mod that does nothing", modOf(sounds("gone", 2))],
  [
    "the textures of a mod's own material",
    { [`${NEW}/body.vmat_c`]: material("gold.vtex_c"), "gold.vtex_c": texture() },
  ],
])("says nothing of %s", async (_, mod) => {
  expect((await testRule(inEffect, { mod, game })).findings).toEqual([]);
});
