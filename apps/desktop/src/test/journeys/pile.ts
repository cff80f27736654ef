import { realPile, snapshot } from "@modmend/fixtures/node";
import { expect, test } from "vitest";
import { button, inspect, open, PATIENT, shows, unfold } from "../browser.js";
import { realGame } from "../real.js";

export function pileJourneys() {
  test("with 15 real mods, no screen or fold shows a command, an option or a code", async () => {
    const page = await (await realGame(snapshot(6405), realPile(), { introduced: false })).open();
    expect(await page.getByRole("switch", { name: "Look up old game files on GitHub" }).isChecked()).toBe(false);
    await button(page, "Open my library").click();
    await page.getByRole("button", { name: /^Fix \d+ mods$/ }).click();
    await shows(page, /\d+ mods are fixed/);
    await inspect(page, "pile-library");

    for (let index = 0; index < 15; index++) {
      const name = page.locator(`[data-index="${index}"] .mod-name`);
      await name.press("Enter");
      await shows(page, "Copied in by hand");
      await unfold(page);
      if (index === 11) await inspect(page, "pile-details");
      await button(page.getByRole("main"), "Library").press("Enter");
      await name.press("ArrowDown");
    }

    await open(page, "Review");
    await shows(page, "Decided for you");
    const changes = button(page, "Change");
    expect(await changes.count()).toBeGreaterThan(3);
    await inspect(page, "pile-review", { both: true });
    await changes.evaluateAll((all) => all.map((it) => it.click()));
    await unfold(page);
    await open(page, "Settings");
    await button(page, "Set up Steam").click();
    await button(page, "Copy the line").waitFor();
    await open(page, "Troubleshoot");
    await button(page, "Read the game's log instead").click();
    await shows(page, "The game has left no log");
    expect(page.faults).toEqual([]);

    const unfit = ["Run modmend fix.", "Give --all.", "It is cut short [truncated]", "By vdata/rebase."];
    await page.evaluate((texts) => document.body.append(...texts), unfit);
    await expect.poll(() => page.faults.length, PATIENT).toBe(unfit.length);
    page.faults.length = 0;
  });
}
