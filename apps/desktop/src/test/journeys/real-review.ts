import { corpusFolder } from "@modmend/fixtures/node";
import { bytesOf, CELESTE, celeste, violet } from "@modmend/fixtures/skins";
import { review } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { button, inspect, names, open, shows } from "../browser.js";
import { standInForGitHub } from "../github.js";
import { realBuild, realGame, realMod } from "../real.js";

export function realReviewJourneys() {
  test("what was decided is changed by picking from a list, which outlives another screen and the look-up", async () => {
    const github = await standInForGitHub();
    const game = await realGame(
      realBuild(6405, { also: /^scripts\/abilities\.|shiv\.vsndevts|citadel_(heroes|gc_mod_names)_english/ }),
      [
        ["Hantu", corpusFolder("deadlock/loose/hantu-test")],
        ["New sounds", corpusFolder("deadlock/loose/hantu-shiv")],
      ],
    );
    const page = await game.open();
    await button(page, "Fix 2 mods").click();
    await shows(page, "2 mods are fixed.");
    await open(page, "Review");
    const [table, sounds] = ["Hantu", "New sounds"].map((hasText) => page.locator(".question", { hasText }).first());
    await shows(page, "Decided for you");
    await inspect(page, "review-real", { both: true });

    await button(table, "Change").click();
    await table.getByRole("radio").last().check();
    await shows(table, "Pick at least one");
    expect(await button(page, "Approve").isEnabled()).toBe(false);
    await inspect(page, "review-picking");
    await table.getByLabel("Search the list").fill("no such thing");
    await shows(table, "changes nothing of that name");
    await table.getByLabel("Search the list").fill("active rel");
    await table.getByLabel("Active Reload").check();
    await button(sounds, "Change").click();
    await sounds.getByRole("radio").last().check();

    await open(page, "Settings");
    await open(page, "Review");
    await shows(sounds, "Pick at least one");
    await sounds.getByRole("checkbox").first().check();
    await shows(table, "Keep only the parts that you pick");
    await button(table, "Change").click();
    await shows(table, "1 picked");
    expect(github.requests).toEqual([]);
    await button(table, "Allow the look-up").click();
    await shows(page, "The look-up is on.");
    expect(github.requests).not.toEqual([]);
    await button(page, "Approve").click();
    await shows(page, /mods? (is|are) fixed/);
    const { answered } = await review(game.options);
    expect(answered.map(({ answer }) => answer).sort()).toEqual([
      expect.stringMatching(/^pick:[A-Z][^,]+$/),
      "pick:upgrade_active_reload",
    ]);
  });

  test("of two skins for one hero, one click on the card lets the other win", async () => {
    const game = await realGame(realBuild(6405), [
      ["Celeste", { [CELESTE]: bytesOf(celeste()) }],
      ["Violet", { [CELESTE]: bytesOf(violet()) }],
      ["Outlines", realMod("outline-colours")],
    ]);
    const page = await game.open();
    await button(page, "Play").click();
    await shows(page, "1 question needs your answer");
    await inspect(page, "review-skins");
    await button(page, "Let Violet win").click();
    await shows(page, /Keep seeing Violet/);
    await button(page, "Approve and play").click();
    await shows(page, "Asked Steam to start Deadlock.");
    expect(await names(page)).toEqual(["Violet", "Celeste", "Outlines"]);
  });
}
