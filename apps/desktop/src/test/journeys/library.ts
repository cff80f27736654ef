import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { packMod, withGameFiles } from "@modmend/fixtures";
import { sampleGame as sampleBuild, tableMod } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { unseenBuilds, writeInstall } from "@modmend/fixtures/node";
import { check, listMods, status } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { button, drop, hold, inspect, names, open, openPage, PATIENT, row, shows } from "../browser.js";
import { standInForGitHub } from "../github.js";
import { sampleGame, scratchFolder, serveGame } from "../sample.js";

export function libraryJourneys() {
  test("from a first run to fixed mods, then original files, a patch and Play", async () => {
    const game = await sampleGame({ introduced: false });
    const app = await serveGame(game, { game: undefined });
    const page = await openPage(app.url);
    await page.getByLabel("Game folder").fill(join(game.home, "nowhere"));
    await page.keyboard.press("Enter");
    await page.getByRole("alert").waitFor();
    await inspect(page, "welcome-not-found");

    const release = await hold(page, "check");
    await page.getByLabel("Game folder").fill(game.install.root);
    await page.keyboard.press("Enter");
    await page.getByRole("progressbar", { name: "Checking your mods" }).waitFor();
    await inspect(page, "welcome-checking");
    release();
    await shows(page, "5 can be fixed");
    await button(page, "Set up Steam").click();
    await button(page, "Copy the line").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/ launch .*-- %command%/);
    await inspect(page, "welcome-done");

    await button(page, "Open my library").click();
    await shows(row(page, "Tougher Knight"), "Can be fixed");
    await inspect(page, "library", { both: true });
    await button(page, "Fix 5 mods").click();
    await shows(page, "5 mods are fixed.");
    await shows(row(page, "Tougher Knight"), /^Fixed$/);
    expect((await status(game.options)).mount).toBe("first");
    // Paper Archer cannot be repaired, so the mount must not look ready.
    expect(await page.getByLabel("Mount state").getAttribute("class")).toContain("warning");
    await inspect(page, "library-fixed");

    await row(page, "Swift Archer").click({ button: "right" });
    await inspect(page, "context-menu");
    await page.getByRole("menuitem", { name: "Use original files" }).click();
    await shows(row(page, "Swift Archer"), /^Original files$/);
    expect((await status(game.options)).fixedMods.map(({ name }) => name)).not.toContain("Swift Archer");

    const patched = withGameFiles(sampleBuild(2), { build: "90004" });
    await game.install.patch(patched, { restoreGameInfo: true });
    await shows(page, "build 90004");
    await button(page, "Bring my mods back").click();
    await shows(page, /Deadlock was updated to build 90004\. \d mods are repaired for it/);
    await shows(row(page, "Tougher Knight"), /^Fixed$/);
    await inspect(page, "library-patch-news");
    await button(page, "Play").click();
    await shows(page, "Asked Steam to start Deadlock.");
    expect(game.started()).toEqual([expect.stringContaining("1422450")]);
    expect(await status(game.options)).toMatchObject({ mount: "first", build: "90004" });

    await page.reload();
    await shows(row(page, "HUD Clock"), /^Fixed$/);
  });

  test("the online look-up is offered at the welcome, in a mod's details, and on the card that it then settles", async () => {
    const unseen = unseenBuilds();
    const github = await standInForGitHub(unseen.history);
    const home = scratchFolder();
    const install = await writeInstall(unseen.game(), { folder: join(home, "Deadlock") });
    await install.addMod(1, { ...unseen.mod(12), "addoninfo.txt": '"AddonInfo" { addontitle "Red Shop" }' });
    const page = await openPage(
      (await serveGame({ home, options: { game: install.root, state: join(home, "state") } })).url,
    );
    const setting = page.getByRole("switch", { name: "Look up old game files on GitHub" });
    expect(await setting.getAttribute("aria-checked")).toBe("false");
    await button(page, "Open my library").click();
    await row(page, "Red Shop").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Details" }).click();
    await shows(page, "A look-up could settle this");
    await inspect(page, "details-undated");
    expect(github.requests).toEqual([]);
    await button(page, "Fix").click();
    await shows(page, /is fixed|needs your answer/);
    await open(page, "Review");
    await page.locator(".question").waitFor();
    if (await button(page, "Change").count()) await button(page, "Change").click();
    await button(page, "Allow the look-up").click();
    await shows(page, "No questions");
    await open(page, "Library");
    await button(page, "Red Shop").click();
    await page.getByText("Technical details").click();
    await page.getByText("Game versions it was made from").click();
    await shows(page, "Made from build 91024.");
    await button(page, "Settings").click();
    expect(await setting.getAttribute("aria-checked")).toBe("true");
  });

  test("adds one variant of a zip to an empty library, and removes it", async () => {
    const game = await sampleGame();
    const addons = join(game.install.citadel, "addons");
    for (const file of readdirSync(addons)) rmSync(join(addons, file));
    let release;
    const page = await openPage((await serveGame(game)).url, async (it) => {
      release = await hold(it, "check");
    });
    await page.getByRole("progressbar").waitFor();
    await inspect(page, "library-loading");
    release();
    await shows(page, "No mods yet");
    await inspect(page, "library-empty");

    await drop(page, "notes.zip", new TextEncoder().encode("not an archive"));
    await shows(page, "notes.zip cannot be added");
    expect(await page.getByRole("dialog").textContent()).not.toContain("modmend-app-");
    await inspect(page, "add-refused");
    await page.keyboard.press("Escape");

    const variant = (health) => packMod(tableMod("Knight", { knight: { EMaxHealth: health } }));
    await drop(
      page,
      "Sturdy Knight.zip",
      await zipOf({ "Mild/pak01_dir.vpk": await variant(700), "Wild/pak01_dir.vpk": await variant(999) }),
    );
    await page.getByLabel("Mild").check();
    await page.getByLabel("Wild").check();
    expect(await page.getByLabel("Mild").isChecked()).toBe(false);
    await inspect(page, "add-variants");
    await page.getByLabel("Name", { exact: true }).fill("Sturdy Knight");
    await button(page, "Add to library").click();
    await shows(row(page, "Sturdy Knight"), "Can be fixed");
    expect((await listMods(game.options)).mods).toMatchObject([{ name: "Sturdy Knight", variants: ["Wild"] }]);

    await drop(page, "version 2.vpk", await variant(800));
    await page.getByLabel("In place of").selectOption("Sturdy Knight");
    await button(page, "Add to library").click();
    await shows(page, "Updated Sturdy Knight.");

    await page.getByRole("radio", { name: /^To fix/ }).check();
    await button(page, "Fix all").click();
    await shows(page, "No mod matches");
    await button(page, "Show all mods").click();
    await shows(row(page, "Sturdy Knight"), /^Fixed$/);

    await button(page, "More for Sturdy Knight").click();
    await page.getByRole("menuitem", { name: "Remove…" }).click();
    await shows(page.getByRole("dialog"), /addons\/pak\d+_dir.vpk/);
    await inspect(page, "remove");
    await button(page, "Remove").click();
    await shows(page, "No mods yet");
    expect(readdirSync(addons).filter((file) => file.endsWith(".vpk"))).toEqual([]);
  });

  test("by keyboard alone: reorder, turn off, and the prompt that Play shows without automatic fixing", async () => {
    const game = await sampleGame();
    const page = await openPage((await serveGame(game)).url);
    const reach = async (target) => {
      await target.waitFor();
      for (
        let presses = 0;
        !(await target.evaluate((it) => it === document.activeElement && !it.ariaDisabled));
        presses++
      ) {
        expect(presses).toBeLessThan(200);
        await page.keyboard.press("Tab");
      }
    };
    const use = (target) => reach(target).then(() => page.keyboard.press("Enter"));
    await use(button(page, "Move Tougher Knight down"));
    await expect.poll(async () => (await names(page)).slice(0, 2), PATIENT).toEqual(["Swift Archer", "Tougher Knight"]);
    await use(button(page, "More for Tougher Knight"));
    await page.getByRole("menuitem", { name: "Details" }).waitFor();
    await use(page.getByRole("menuitem", { name: "Details" }));
    await page.getByRole("heading", { name: "Tougher Knight", level: 1 }).waitFor();
    await use(page.getByRole("switch", { name: "Load Tougher Knight" }));
    await shows(page, "It is turned off.");
    const { mods } = await check(game.options);
    expect([mods[0].name, mods.filter(({ enabled }) => !enabled).map(({ name }) => name)]).toEqual([
      "Swift Archer",
      ["Tougher Knight"],
    ]);

    await use(button(page, "Settings"));
    await use(page.getByRole("switch", { name: "Fix mods automatically" }));
    await expect.poll(async () => (await status(game.options)).autoFix, PATIENT).toBe(false);
    await inspect(page, "settings");
    const play = async (choice) => {
      await expect.poll(() => button(page, "Play").isEnabled(), PATIENT).toBe(true);
      await use(button(page, "Play"));
      await shows(page, "Fix 4 mods before you play?");
      if (choice === "Launch anyway") await inspect(page, "play-prompt");
      await use(button(page, choice));
    };
    await play("Launch anyway");
    await expect.poll(() => game.started().length, PATIENT).toBe(1);
    expect((await status(game.options)).fixedMods).toEqual([]);
    await play("Fix and launch");
    await expect.poll(() => game.started().length, PATIENT).toBe(2);
    expect((await status(game.options)).fixedMods).toHaveLength(4);
  });

  test("1,000 mods: few rows are drawn, and search, filters and End reach the rest", async () => {
    const game = await sampleGame();
    const tiny = (index) =>
      packMod({ "addoninfo.txt": `"AddonInfo" { addontitle "Filler ${index}" }`, [`sounds/${index}.txt`]: "x" });
    for (let index = 0; index < 993; index++)
      await game.install.addMod(`addons/.disabled/filler${String(index).padStart(3, "0")}_dir.vpk`, await tiny(index));
    const page = await openPage((await serveGame(game)).url);
    await shows(page, "1,000 mods");
    expect((await names(page)).length).toBeLessThan(30);
    await page.locator(".mod-name").first().press("End");
    await page.locator('[aria-posinset="1000"] .mod-name:focus').waitFor();
    expect((await names(page)).length).toBeLessThan(30);
    await inspect(page, "library-thousand");
    await page.getByLabel("Search mods").fill("FILLER 742");
    await expect.poll(() => names(page), PATIENT).toEqual(["Filler 742"]);
    await page.getByRole("radio", { name: /^Problems/ }).check();
    await shows(page, "No mod matches");
    await inspect(page, "library-no-match");
    await page.getByLabel("Search mods").clear();
    await expect.poll(() => names(page), PATIENT).toEqual(["Paper Archer"]);
  });

  test("says when the game has gone, and stops once its window closes", async () => {
    const game = await sampleGame();
    const app = await serveGame(game, { lingerMs: 50 });
    const page = await openPage(app.url);
    await shows(page, "7 mods");
    game.install.remove();
    await shows(page, "Your mods could not be checked");
    await inspect(page, "library-error");
    await page.close();
    await app.closed;
    await expect(fetch(app.url)).rejects.toThrow();
  });
}
