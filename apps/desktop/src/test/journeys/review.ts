import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tableMod } from "@modmend/fixtures/demo";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { prepareLaunch } from "@modmend/toolkit/launch";
import { modDetails, settings, status } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { offerInWindow, reviewInWindow } from "../../index.js";
import { button, inspect, openPage, PATIENT, shows, unfold } from "../browser.js";
import { testFiles } from "../built.js";
import { RIVAL, sampleGame, serveGame } from "../sample.js";

async function previewed(page) {
  await page.locator(".preview").waitFor();
  await unfold(page);
  return page
    .locator(".outcome", { hasText: /knight.*EMaxHealth/ })
    .locator(".result")
    .textContent();
}
const knightHealth = async ({ options }) => (await modDetails({ ...options, mod: "Tougher Knight" })).edits[0].result;

async function conflictedGame() {
  const game = await sampleGame();
  await game.install.addMod(8, RIVAL);
  return game;
}

/** A launch from Steam, with a "browser" that writes down how it was started, so that the test can be its window. */
async function launchFromSteam(game) {
  const [browser, notes] = [join(game.home, "browser"), join(game.home, "browser.txt")];
  writeFileSync(
    browser,
    `#!/bin/sh\nprintf '%s\\n' "$1" "preload=$LD_PRELOAD" > "${notes}.new" && mv "${notes}.new" "${notes}"\n`,
  );
  chmodSync(browser, 0o755);
  const env = {
    PATH: process.env.PATH,
    DISPLAY: ":0",
    MODMEND_BROWSER: browser,
    LD_PRELOAD: "/steam/ubuntu12_64/gameoverlayrenderer.so",
  };
  const files = await testFiles(game.home);
  const window = { ...game.options, files, env, patienceMs: 200_000, lingerMs: 50 };
  const [ask, offer] = [(review) => reviewInWindow(review, window), (mods) => offerInWindow(mods, window)];
  const launched = prepareLaunch({ ...game.options, ask, offer });
  await expect.poll(() => existsSync(notes), PATIENT).toBe(true);
  const [flag, preload] = readFileSync(notes, "utf8").split("\n");
  return { launched, preload, page: await openPage(flag.replace("--app=", "")) };
}

export function reviewJourneys() {
  test("a conflict: cancelling starts nothing, a stale review is refused, and approving launches once", async () => {
    const game = await conflictedGame();
    const page = await openPage((await serveGame(game)).url);
    await button(page, "Review").click();
    await shows(page, "No questions");
    await inspect(page, "review-empty");
    await button(page, "Play").click();
    await button(page, "Cancel launch").click();
    await shows(page, "1 question needs your answer");
    await inspect(page, "library-question");
    expect(game.started()).toEqual([]);

    await button(page, "Play").click();
    await expect.poll(() => previewed(page), PATIENT).toBe("900");
    await page.getByRole("radio", { name: /Glass Knight/ }).check();
    await expect.poll(() => previewed(page), PATIENT).toBe("300");
    await inspect(page, "review", { both: true });

    await game.install.addMod(8, tableMod("Glass Knight", { knight: { EMaxHealth: 250 } }));
    await button(page, "Approve and play").dispatchEvent("click");
    await shows(page, "This review is out of date");
    expect(await button(page, "Approve and play").isEnabled()).toBe(false);
    await inspect(page, "review-stale");
    expect(game.started()).toEqual([]);

    await button(page, "Review again").click();
    await shows(page, "No questions");
    await button(page, "Play").click();
    await page.getByRole("radio", { name: /Glass Knight: .* is 250/ }).check();
    await expect.poll(() => previewed(page), PATIENT).toBe("250");
    await button(page, "Approve and play").click();
    await shows(page, "Asked Steam to start Deadlock.");
    expect([game.started().length, await knightHealth(game)]).toEqual([1, "250"]);
  });

  test.skipIf(process.platform === "win32")(
    "a launch from Steam asks in a window, without Steam's libraries",
    async () => {
      const game = await conflictedGame();
      const { launched, preload, page } = await launchFromSteam(game);
      expect(preload).toBe("preload=");
      await shows(page, /Deadlock starts in \d+ seconds/);
      await page.getByRole("radio", { name: /Glass Knight/ }).waitFor();
      await inspect(page, "launch-review");
      await page.getByRole("radio", { name: /Glass Knight/ }).check();
      await shows(page, "Deadlock is waiting for you");
      await button(page, "Approve and play").click();
      expect(await launched).toMatchObject({ outcome: "updated", unanswered: 0 });
      expect(await knightHealth(game)).toBe("300");
    },
  );

  test.skipIf(process.platform === "win32")(
    "it also asks about skins and lists what was decided, and closing it cancels",
    async () => {
      const game = await sampleGame();
      await game.install.addMod(8, { "models/heroes/knight/knight.vmdl_c": buildModel(humanoid({ girth: 2 })) });
      // One hero has the first build's damage and the other the second's, so both builds fit equally well.
      await game.install.addMod(9, tableMod("Old Blades", { knight: { ELightMeleeDamage: 50, EStamina: 9 } }));
      const { launched, page } = await launchFromSteam(game);
      await shows(page, "Overlapping skins");
      await shows(page, "Decided for you");
      await inspect(page, "launch-review-kinds");
      await page.close();
      expect(await launched).toMatchObject({ outcome: "cancelled" });
      expect((await status(game.options)).unanswered).toBe(1);
    },
  );

  test.skipIf(process.platform === "win32")("with automatic fixing off, it offers to fix first", async () => {
    const game = await sampleGame();
    await settings({ ...game.options, autoFix: false });
    const { launched, page } = await launchFromSteam(game);
    await shows(page, "Fix 5 mods before you play?");
    await inspect(page, "launch-offer");
    expect((await status(game.options)).fixedMods).toEqual([]);
    await button(page, "Fix and launch").click();
    await launched;
    expect((await status(game.options)).fixedMods).toHaveLength(5);
  });
}
