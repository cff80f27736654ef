import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { writeTree } from "@modmend/fixtures/steam";
import { launch } from "@modmend/toolkit/launch";
import { fix, listMods, status } from "@modmend/toolkit/node";
import { expect, test, vi } from "vitest";
import { button, choose, drop, inspect, isOn, names, open, PATIENT, row, shows } from "../browser.js";
import { realBuild, realGame, realMod } from "../real.js";

async function rename(page, name) {
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
}

export function upkeepJourneys() {
  test("hand-copied mods keep their names in any order, and are set aside and put back", async () => {
    // They do the same, so only a number tells their names apart.
    const game = await realGame(realBuild(6359), [realMod("outline-colours-uncompiled"), realMod("outline-colours")]);
    if (process.platform !== "win32") {
      mkdirSync(game.inGame("../../store"));
      writeFileSync(game.inGame("../../store/a.vpk"), realMod("outline-colours"));
      rmSync(game.inGame("addons/pak02_dir.vpk"));
      symlinkSync("../../../store/a.vpk", game.inGame("addons/pak02_dir.vpk"));
    }
    const page = await game.open();
    await shows(page, "2 mods");
    const [first, second] = await names(page);
    await button(page, `Move ${second} up`).click();
    await expect.poll(() => names(page), PATIENT).toEqual([second, first]);
    expect(readFileSync(game.inGame("addons/pak01_dir.vpk")).equals(realMod("outline-colours"))).toBe(true);
    await page.getByRole("switch", { name: `Load ${second}`, exact: true }).click();
    await expect.poll(() => existsSync(game.inGame("addons/pak01_dir.vpk")), PATIENT).toBe(false);
    await page.getByRole("switch", { name: `Load ${second}`, exact: true }).click();
    await expect.poll(() => existsSync(game.inGame("addons/pak01_dir.vpk")), PATIENT).toBe(true);
    expect(readFileSync(game.inGame("addons/pak01_dir.vpk")).equals(realMod("outline-colours"))).toBe(true);

    await choose(page, first, "Rename…");
    await rename(page, "Plain");
    await choose(page, "Plain", "Remove…");
    await shows(page, "set aside and not deleted");
    await inspect(page, "remove-hand-copied");
    await button(page, "Remove").click();
    await shows(page, "Removed Plain");
    expect(existsSync(game.inGame("addons/pak02_dir.vpk"))).toBe(false);
    await button(page, "Removed mods").click();
    await inspect(page, "removed-mods");
    await button(page, "Put back: Plain").click();
    await shows(page, "Put back Plain.");
    expect(await isOn(page, "Plain")).toBe(true);
  });

  test("both kinds of shortcut, and what Play does with automatic fixing off", async () => {
    const game = await realGame(realBuild(6359), [
      ["Outlines", realMod("outline-colours")],
      ["Health bar", realMod("hantu-health-bar")],
    ]);
    writeTree(game.steam, { "userdata/42/config/localconfig.vdf": '"UserLocalConfigStore" { }' });
    await fix({ ...game.options, mods: ["Outlines"], yes: true });
    const page = await game.open();
    await open(page, "Settings");
    await page.getByRole("switch", { name: "Fix mods automatically" }).click();
    await shows(page, "fixed before are kept up to date either way");
    if (process.platform === "linux") {
      const read = (pattern) =>
        readdirSync(game.home, { recursive: true })
          .filter((path) => pattern.test(path))
          .map((path) => readFileSync(join(game.home, path), "latin1"))
          .join("");
      for (const title of ["Open modmend", "Play Deadlock"]) {
        await button(page, `Add to desktop: ${title}`).click();
        await shows(page, "The shortcut is on your desktop.");
        await button(page, `Add to Steam: ${title}`).click();
        await shows(page, "The shortcut is in your Steam library.");
      }
      expect(read(/\.desktop$/)).toMatch(/^Name=modmend\n(?:.+\n)*?Exec=.*modmend"? app /m);
      expect(read(/\.desktop$/)).toMatch(/^Name=Deadlock.*\n(?:.+\n)*?Exec=.*modmend"? launch /m);
      expect(read(/shortcuts\.vdf$/).match(/(?<=LaunchOptions.)\w+/g)).toEqual(["app", "launch"]);
    }

    await game.install.patch(realBuild(6405), { restoreGameInfo: true });
    await button(page, "Play").click();
    await shows(page, "Fix 1 mod before you play?");
    await button(page, "Launch anyway").click();
    await shows(page, "Asked Steam");
    expect(await status(game.options)).toMatchObject({
      mount: "first",
      build: "6405",
      fixedMods: [{ name: "Outlines" }],
    });
    const offer = vi.fn(async () => "skip");
    const steamLine = () => launch({ ...game.options, command: [process.execPath, "-e", ""], offer });
    await steamLine();
    expect(offer).not.toHaveBeenCalled();
    await steamLine();
    expect(offer).toHaveBeenCalledOnce();
  });

  test("a batch with a bad file, updates, verifying and restoring, and profiles", async () => {
    const game = await realGame(realBuild(6405), []);
    const page = await game.open();
    await shows(page, "No mods yet");
    const [crits, hits, doorman] = ["crit-sound", "hit-sounds", "doorman-sound"].map(realMod);
    await drop(page, [
      ["Cut.vpk", crits.subarray(0, 100)],
      ["Crits.vpk", crits],
      ["Doorman.vpk", doorman],
    ]);
    await shows(page, "Cut.vpk cannot be added");
    await inspect(page, "add-failed");
    await button(page, "Skip").click();
    for (const name of ["Crits", "Doorman"]) {
      await expect.poll(() => page.getByLabel("Name", { exact: true }).inputValue(), PATIENT).toBe(name);
      await button(page, "Add to library").click();
    }
    await shows(page, "Added Doorman.");

    await drop(page, "Doorman.vpk", doorman);
    await page.getByLabel("In place of").selectOption("Crits");
    await button(page, "Add to library").click();
    await shows(page.getByRole("dialog"), /Doorman.vpk cannot be added/);
    await button(page, "Cancel").click();
    await page.getByRole("switch", { name: "Load Crits" }).click();
    await drop(page, "v2.vpk", hits);
    await page.getByLabel("In place of").selectOption("Crits");
    await button(page, "Add to library").click();
    await shows(page, "Crits is still off.");
    await drop(page, "v2 again.vpk", hits);
    await button(page, "Add to library").click();
    await shows(page, "Crits was already installed. Crits is still off.");
    expect([await names(page), await isOn(page, "Crits")]).toEqual([["Doorman", "Crits"], false]);

    const fileOf = async (name) =>
      game.inGame((await listMods(game.options)).mods.find((it) => it.name === name).files[0]);
    appendFileSync(await fileOf("Doorman"), "more");
    await button(page, "Doorman").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Add a new download").click()]);
    await chooser.setFiles({ name: "v3.vpk", mimeType: "", buffer: Buffer.from(crits) });
    expect(await page.getByLabel("In place of").locator(":checked").textContent()).toBe("Doorman");
    await button(page, "Cancel").click();
    await button(page, "Verify files").click();
    await shows(page, "has changed since you added it");
    await inspect(page, "details-changed");
    await button(page, "Restore").click();
    await page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles({ name: "d.vpk", mimeType: "", buffer: Buffer.from(doorman) });
    await shows(page, "Its files are exactly as you added them.");

    await open(page, "Library");
    rmSync(await fileOf("Doorman"));
    await shows(page, "its files are gone");
    await inspect(page, "library-gone");
    await button(page, "Remove…").click();
    await button(page, "Remove").click();
    await page.getByText("its files are gone").waitFor({ state: "detached" });

    const profile = () => page.locator("#profile option:checked").textContent();
    await choose(page, "profiles", "New profile…");
    await rename(page, "default");
    await shows(page, "Another profile is called Default.");
    await inspect(page, "profile-taken");
    await rename(page, "Jane Roe");
    await expect.poll(profile, PATIENT).toBe("Jane Roe");
    await game.install.addMod(`addons/${(await listMods(game.options)).profile}/pak01_dir.vpk`, crits.subarray(0, 100));
    await page.locator(".mod-name", { hasText: "pak01" }).click();
    await button(page, "Remove…").waitFor();
    await inspect(page, "details-cut-short");
    await page.getByRole("radio", { name: "Report for the author" }).check();
    await button(page, "Copy report").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).not.toMatch(/jane|profile_|игра/i);
    await open(page, "Library");
    await choose(page, "profiles", "Rename…");
    await rename(page, "Ranked");
    await expect.poll(profile, PATIENT).toBe("Ranked");
    await choose(page, "profiles", "Delete…");
    await button(page, "Delete").click();
    await expect.poll(() => page.locator("#profile option").allTextContents(), PATIENT).toEqual(["Default"]);
    await row(page, "Crits").waitFor();
  });
}
