import { memoryFiles } from "@modmend/binary";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { describe, expect, test } from "vitest";
import { gameViewOf } from "../engine/workspace.js";
import { displayName } from "./display-names.js";
import { heroNameOf } from "./hero-name.js";

const gameAt = (build) => gameViewOf(snapshot(build, { only: /^scripts\/heroes|_english/ }).files);

describe.skipIf(!hasCorpus())("in the game's real text", () => {
  test.each([5403, 6405])("build %i names heroes, abilities and items", async (build) => {
    const game = gameAt(build);
    expect(await displayName(game, "hero", "hero_ghost")).toBe("Lady Geist");
    expect(await displayName(game, "ability", "ability_blood_bomb")).toBe("Essence Bomb");
    expect(await displayName(game, "item", "upgrade_sprint_booster")).toBe("Sprint Boots");
    expect(await displayName(game, "hero", "hero_nobody")).toBeUndefined();
  });

  test.each([
    ["models/heroes_wip/geist/geist.vmdl_c", "Lady Geist"],
    ["models/heroes_staging/inferno_v4/inferno.vmdl_c", "Infernus"],
    ["models/heroes_staging/chrono/chrono.vmdl_c", "Paradox"],
    ["models/heroes_wip/geist/clips/run.vnmclip_c", "Lady Geist"],
    ["models/heroes_staging/grey_talon/grey_talon_owl.vmdl_c", "Grey talon owl"],
    ["models/props/crate.vmdl_c", undefined],
  ])("%s is %s", async (path, name) => {
    const context = { game: gameAt(6405), history: bundledHistory(), shared: (compute) => compute(context) };
    expect(await heroNameOf(context, path)).toBe(name);
  });
});

test("damaged text names nothing, and throws nothing", async () => {
  const files = memoryFiles({ "resource/localization/citadel_gc/citadel_gc_english.txt": Uint8Array.of(0x7d) });
  expect(await displayName(gameViewOf(files), "hero", "hero_ghost")).toBeUndefined();
});
