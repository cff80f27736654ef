import { writeFileSync } from "node:fs";
import { buildSound } from "@modmend/fixtures/assets";
import { readCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial } from "@modmend/fixtures/material";
import { corpusFolder } from "@modmend/fixtures/node";
import { bytesOf, CELESTE, celeste, violet } from "@modmend/fixtures/skins";
import { review } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { button, inspect, names, open, PATIENT, row, shows } from "../browser.js";
import { realBuild, realGame, realMod } from "../real.js";

const card = (name) => readCorpus(`assets/purple-hand/panorama/images/heroes/${name}.vtex_c`);
const CRIT = "sounds/hit_indicators/damage_send_crit_01.vsnd_c";
const CARD = "panorama/images/heroes/unicorn_card_psd.vtex_c";

/** How many pixels are strongly coloured, and the share of the height that lies above the lowest camera point. */
function readCanvas(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const seen = { coloured: 0, cameraRows: [] };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (red === 0x4d && green === 0x7c && blue === 0xf5) seen.cameraRows.push(at / data.length);
    else if (data[at + 3] === 255 && blue > green + 25 && red > green) seen.coloured++;
  }
  return { coloured: seen.coloured, middleCamera: seen.cameraRows[seen.cameraRows.length >> 1] };
}

export function looksJourneys() {
  test("a mod shows its hero, picture, sounds, textures, model, manager and overlaps", async () => {
    // No real file of the game is at hand for these, so real ones of other names stand in.
    const files = {
      "panorama/images/heroes/inferno_sm_psd.vtex_c": card("violet_card_critical_png"),
      [CARD]: card("violet_card_psd_png"),
      [CRIT]: buildSound({ seconds: 30 }),
      [CELESTE]: bytesOf(celeste()),
      "models/heroes_wip/unicorn/materials/unicorn_clothes.vmat_c": buildMaterial({
        textures: { g_tColor: CARD.slice(0, -2) },
      }),
    };
    const game = await realGame(realBuild(6405, { also: /^scripts\/heroes\./, files }), [
      ["Crits", realMod("crit-sound")],
      ["Hits", { [CRIT]: readCorpus("assets/hantu-shiv/sounds/vo/shiv/shiv_monster_kill_anyhero_04.vsnd_c") }],
      ["Dash", realMod("infernus-dash-sound")],
      ["Violet", { [CELESTE]: bytesOf(violet()), [CARD]: card("violet_card_png") }],
    ]);
    const mods = { 900001: { enabled: true, currentVpks: ["pak03_dir.vpk"] } };
    writeFileSync(game.inGame("addons/.dmm.json"), JSON.stringify({ version: 3, mods }));
    const page = await game.open();
    await shows(row(page, "Dash"), "In Deadlock Mod Manager · Infernus");
    expect(await page.locator(".mod-row:has(img) .mod-name").allTextContents()).toEqual(["Dash", "Violet"]);
    await inspect(page, "library-pictures");
    await page.getByLabel("Hero").selectOption("Celeste");
    expect(await names(page)).toEqual(["Violet"]);
    await page.getByLabel("Hero").selectOption("");
    await page.getByLabel("Kind").selectOption("Sounds");
    expect(await names(page)).toEqual(["Crits", "Hits", "Dash"]);
    await page.getByLabel("Kind").selectOption("");

    await button(page, "Hits").click();
    await shows(page, "That mod wins");
    await inspect(page, "details-overlap", { both: true });
    await button(page, "Let this one win").click();
    await shows(page, "This mod wins");
    await open(page, "Library");
    await button(page, "Crits").click();
    await page.getByRole("radio", { name: /^Sounds/ }).check();
    const [own, games] = ["This mod", "The game"].map((side) =>
      page.getByLabel("Damage send crit 01").getByRole("button", { name: side }),
    );
    await shows(own, /\d\.\d s/);
    await games.click();
    await expect.poll(() => games.getAttribute("aria-pressed"), PATIENT).toBe("true");
    await inspect(page, "details-sounds");
    await own.click();
    await expect.poll(() => games.getAttribute("aria-pressed"), PATIENT).toBe("false");

    await open(page, "Library");
    await button(page, "Violet").click();
    await page.getByRole("radio", { name: /^Textures/ }).check();
    const widths = () => page.locator(".frame img").evaluateAll((all) => all.map((it) => it.naturalWidth > 100));
    await expect.poll(widths, PATIENT).toEqual([true, true]);
    await inspect(page, "details-textures");
    await page.getByRole("radio", { name: "3D view" }).check();
    await shows(page, /so there is no (second )?figure/);
    await page.getByLabel("Diagnosis colours").uncheck();
    const canvas = () => page.locator("canvas").evaluate(readCanvas);
    await expect.poll(async () => (await canvas()).coloured, PATIENT).toBeGreaterThan(100);
    expect((await canvas()).middleCamera).toBeLessThan(0.5);
    await page.getByRole("slider", { name: "Pose" }).fill("1");
    await inspect(page, "model-textured");
    await page.getByRole("checkbox", { name: "Textures" }).uncheck();
    await expect.poll(async () => (await canvas()).coloured, PATIENT).toBe(0);
  });

  test("what was decided is changed by picking from a list, and the draft outlives another screen", async () => {
    const { "scripts/heroes.vdata_c": heroes } = corpusFolder("deadlock/loose/purple-hand-hero-draft-2026-03-06");
    const abilities = corpusFolder("deadlock/loose/hantu-test");
    const game = await realGame(
      realBuild(6405, { also: /^scripts\/(heroes|abilities)\.|citadel_(heroes|gc_mod_names)_english/ }),
      [
        ["Hantu", abilities],
        ["Purple Hand", { "scripts/heroes.vdata_c": heroes }],
      ],
    );
    const page = await game.open();
    await button(page, "Play").waitFor();
    await page.getByRole("button", { name: /^Fix \d mods?$/ }).click();
    await shows(page, /mods? (is|are) fixed|needs? your answer/);
    await open(page, "Review");
    await shows(page, /Decided for you|needs? your answer/);
    await page.locator(".question").first().waitFor();
    await inspect(page, "review-real", { both: true });
    const card = page.locator(".question", { hasText: "Hantu" }).first();
    if (await button(card, "Change").count()) await button(card, "Change").click();
    await shows(card, "Allow the look-up");
    await card.getByRole("radio").last().check();
    await shows(card, "Pick at least one");
    expect(await button(page, "Approve").isEnabled()).toBe(false);
    await inspect(page, "review-picking");
    await card.getByLabel("Search the list").fill("no such thing");
    await shows(card, "changes nothing of that name");
    await card.getByLabel("Search the list").fill("");
    await card.getByRole("checkbox").first().check();
    const picked = await card.locator(".check").first().getAttribute("title");
    await open(page, "Settings");
    await open(page, "Review");
    await button(page, "Approve").click();
    await shows(page, /mods? (is|are) fixed/);
    expect((await review(game.options)).answered.map(({ answer }) => answer)).toContain(`pick:${picked}`);
  });
}
