import { writeFileSync } from "node:fs";
import { buildSound } from "@modmend/fixtures/assets";
import { readCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial } from "@modmend/fixtures/material";
import { bytesOf, CELESTE, celeste, violet } from "@modmend/fixtures/skins";
import { expect, test } from "vitest";
import { button, inspect, names, open, PATIENT, row, shows } from "../browser.js";
import { realBuild, realGame, realMod } from "../real.js";

const card = (name) => readCorpus(`assets/purple-hand/panorama/images/heroes/${name}.vtex_c`);
const CRIT = "sounds/hit_indicators/damage_send_crit_01.vsnd_c";
const CARD = "panorama/images/heroes/unicorn_card_psd.vtex_c";

/** How many pixels are drawn and how many strongly coloured, and the rows, from the top, of the figure and of the camera points. */
function readCanvas(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const seen = { drawn: 0, coloured: 0, top: Infinity, bottom: 0, lowestCamera: undefined };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue, alpha] = data.subarray(at, at + 4);
    const row = Math.floor(at / 4 / canvas.width);
    if (red === 0x4d && green === 0x7c && blue === 0xf5) seen.lowestCamera = row;
    else if (alpha === 255) {
      seen.drawn++;
      if (blue > green + 25 && red > green) seen.coloured++;
      Object.assign(seen, { top: Math.min(seen.top, row), bottom: row });
    }
  }
  return seen;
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
    await shows(page, "Wins here");
    await inspect(page, "details-overlap", { both: true });
    await button(page, "Swap the winner").click();
    await shows(page, "Loses here");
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
    await page.getByRole("slider", { name: "Pose" }).fill("1");
    await inspect(page, "model-textured");
    await page.getByRole("checkbox", { name: "Textures" }).uncheck();
    await expect.poll(async () => (await canvas()).coloured, PATIENT).toBe(0);
  });

  test("vanilla Celeste's camera is at her shoulders, her sleeves follow her arms, and one figure has its reason", async () => {
    const files = { [CELESTE]: bytesOf(celeste()) };
    const page = await (await realGame(realBuild(6405, { files }), [["Celeste", files]])).open();
    await button(page, "Celeste").click();
    await page.getByRole("radio", { name: "3D view" }).check();
    await shows(page, /so there is no (second )?figure/);
    const canvas = () => page.locator("canvas").evaluate(readCanvas);
    await expect.poll(async () => (await canvas()).lowestCamera, PATIENT).toBeDefined();
    const { top, bottom, lowestCamera, drawn } = await canvas();
    expect(lowestCamera).toBeLessThan((top + bottom) / 2);
    await inspect(page, "celeste");
    await page.getByRole("slider", { name: "Pose" }).fill("1");
    await shows(page, "Arms raised");
    await expect.poll(async () => (await canvas()).drawn, PATIENT).not.toBe(drawn);
    // Sleeves that stay at her hips are drawn out into sails, which make her a fifth larger.
    expect((await canvas()).drawn / drawn).toBeLessThan(1.07);
    await inspect(page, "celeste-arms-raised");
  });
}
