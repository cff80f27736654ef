import { hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { layoutOf, panelIds } from "@modmend/fixtures/panorama";
import { realPanoramaFiles } from "@modmend/fixtures/panorama/corpus";
import { expect, test } from "vitest";
import { overlayFile, setUpGame } from "../test/player.js";
import { check, fix } from "./index.js";

const LAYOUT = "panorama/layout/hud.vxml_c";

test.skipIf(!hasCorpus())("a real stale HUD has every id of today's after fix, and its own", async () => {
  const game = snapshot(6405, { only: /\/(hud|hud_common|hud_health|npc_icons|citadel_base_styles)\.(xml|css)$/ });
  const { install, options } = await setUpGame(game, { mods: [(await realPanoramaFiles())["hantu-hud"]] });
  const [mod] = (await check(options)).mods;
  expect(mod.symptoms.fixes).toContain("interface");
  expect(mod.repairs.map(({ message }) => message).join()).toMatch(/the game may exit.*17 missing panels.*ItemDraft/);

  expect((await fix({ ...options, all: true, yes: true })).outcome).toBe("applied");
  const ids = panelIds(layoutOf(await overlayFile(install, LAYOUT)));
  expect(ids).toEqual(expect.arrayContaining([...panelIds(layoutOf(game.packed[LAYOUT])), "Buff", "Rejuv"]));
});
