import { readFileSync } from "node:fs";
import { withGameFiles } from "@modmend/fixtures";
import { minidump, writeTree } from "@modmend/fixtures/steam";
import { prepareLaunch } from "@modmend/toolkit/launch";
import { bisect, check, status } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { button, hold, inspect, isOn, open, PATIENT, row, shows, unfold } from "../browser.js";
import { realBuild, realGame, realMod } from "../real.js";

const UPDATING = 1024 + 4;
const threeMods = () => [
  ["Outlines", realMod("outline-colours")],
  ["Health bar", realMod("hantu-health-bar")],
  ["Crit sound", realMod("crit-sound")],
];

function crash({ install }, reason, message) {
  writeTree(install.root, { [`game/bin/win64/deadlock_2026_0102_030405_1_${reason}.mdmp`]: minidump(message) });
}

export function patchDayJourneys() {
  test("a patch with the app open: one button brings the mods back, and Stop starts nothing", async () => {
    const game = await realGame(realBuild(6359), threeMods());
    const page = await game.open();
    await shows(page, "build 6359");
    game.steamIs(UPDATING);
    await shows(page, "Steam is updating Deadlock");
    await prepareLaunch(game.options);
    await inspect(page, "patch-updating");
    await game.install.patch(realBuild(6405), { restoreGameInfo: true });
    game.steamIs(4);
    await shows(page, "Deadlock was updated");
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/is updating|gameinfo/);
    expect(await isOn(page, "Outlines")).toBe(true);
    await inspect(page, "patch-arrived", { both: true });

    const restarted = await game.open();
    await shows(restarted, "Deadlock was updated");
    expect(await restarted.locator("body").ariaSnapshot()).not.toMatch(/is updating/);
    await restarted.close();

    await button(page, "Bring my mods back").click();
    await shows(page, "Your mods are back.");
    await shows(row(page, "Outlines"), /^Fixed$/);
    expect(await status(game.options)).toMatchObject({ mount: "first", build: "6405" });
    expect((await check(game.options)).mods.map(({ enabled }) => enabled)).toEqual([true, true, true]);
    await inspect(page, "patch-mended");

    const release = await hold(page, "launch?*");
    await button(page, "Play").click();
    await Promise.all([page.waitForResponse("**/api/stopTask"), button(page, "Stop").click()]);
    release();
    await shows(page, "Stopped before it was done.");
    expect(game.started()).toEqual([]);

    await button(page, "Play without mods").click();
    await shows(page, "Your mods are off for one game");
    expect(game.started()).toHaveLength(1);
    expect(readFileSync(game.install.gameInfo, "utf8")).not.toMatch(/^\s*Game\s+"?citadel\/addons/m);
    await shows(row(page, "Outlines"), "Repair paused");
    await inspect(page, "without-mods");
    await button(page, "Bring my mods back").click();
    await shows(page.getByLabel("Mount state"), "Repairs are on");

    // A launch leaves another manager's folder to it, and the button does not.
    const mods = { 900001: { enabled: true, currentVpks: ["pak03_dir.vpk"] } };
    writeTree(game.install.citadel, { "addons/.dmm.json": JSON.stringify({ version: 3, mods }) });
    await game.install.patch(withGameFiles(realBuild(6405), { build: "6406" }), { restoreGameInfo: true });
    await shows(page, "not ready for build 6406");
    await button(page, "Bring my mods back").click();
    await shows(page.getByLabel("Mount state"), "Up to date for build 6406");
  });

  test("a crash that names a mod has its button, and goes once the mod is off", async () => {
    const game = await realGame(realBuild(6405), threeMods());
    await prepareLaunch(game.options);
    crash(game, "error", "Unable to load layout file 'file://{resources}/layout/unit_status_overlay.xml'.");
    const page = await game.open();
    await shows(page, "The game's message points to Health bar.");
    await button(page, "More").click();
    await inspect(page, "crash-named");
    await button(page.getByRole("region", { name: /crashed/ }), "Turn off").click();
    await page.getByRole("region", { name: /crashed/ }).waitFor({ state: "detached" });
    expect((await check(game.options)).mods.at(-1)).toMatchObject({ name: "Health bar", enabled: false });
  });

  test("a crash gets a card, a guided search finds the mod, and the report holds nothing personal", async () => {
    const game = await realGame(realBuild(6405), threeMods());
    await prepareLaunch(game.options);
    const page = await game.open();
    await shows(page, "3 mods");
    crash(game, "accessviolation", "");
    await shows(page, /Deadlock crashed on/);
    await inspect(page, "crash-card", { both: true });
    await button(page, "Dismiss the crash").click();
    expect(await page.getByText(/Deadlock crashed on/).count()).toBe(0);
    await open(page, "Troubleshoot");
    await shows(page, "Possible cause");
    await inspect(page, "crash-details");

    await button(page.getByRole("region", { name: /crashed/ }), "Start a search").click();
    await shows(page, "Round 1");
    await inspect(page, "search-round");
    await button(page, "Play this round").click();
    await expect.poll(() => game.started().length, PATIENT).toBe(1);
    for (let search = await bisect(game.options); search.state === "testing"; search = await bisect(game.options)) {
      if (search.answers === 1) await unfold(page).then(() => inspect(page, "search-mods"));
      const crashes = search.trial.some(({ name }) => name === "Health bar");
      await button(page, crashes ? "Yes, it happened" : "No, all was fine").click();
      await shows(page, new RegExp(`Round ${search.answers + 2}|Found it`));
    }
    await shows(page, "Health bar causes the fault");
    await inspect(page, "search-found");
    await button(page, "Turn off").click();
    await shows(page, "It is off now");
    await button(page, "Done").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save a support report").click(),
    ]);
    const report = readFileSync(await download.path(), "utf8");
    expect(JSON.parse(report).mods.at(-1)).toMatchObject({ name: "Health bar", enabled: false });
    expect(report).not.toContain("игра");

    await page.getByLabel("The error").fill("Error in panorama/layout/unit_status_overlay.xml");
    await open(page, "Library");
    await page.getByRole("switch", { name: "Load Health bar" }).click();
    await shows(row(page, "Health bar"), /^Fixed/);
    await open(page, "Troubleshoot");
    await button(page, "Find the mod").click();
    const suspect = page.locator(".setting", { has: page.getByRole("heading", { name: "Health bar" }) });
    await suspect.waitFor();
    await inspect(page, "troubleshoot-suspect");
    // Its repair is up to date, so another fix would change nothing.
    await shows(page, /Next step: Turn Health bar off/);
    await button(suspect, "Turn off").click();
    await suspect.waitFor({ state: "detached" });
  });
}
