import { compileFiles } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { authorUpdate, historyBuild } from "@modmend/fixtures/node";
import { layoutOf } from "@modmend/fixtures/panorama";
import { tableToJson } from "@modmend/fixtures/tables";
import { bundledHistory } from "@modmend/history/bundled";
import { readTokenFile } from "@modmend/localization";
import { printLayoutXml } from "@modmend/resource/panorama";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { playerRules } from "./rules.js";

/** Repairs a mod as it was before its author's update, on the build that they updated it for. */
async function replay(name, build, only, extra = {}) {
  const [before, after] = ["before", "after"].map((side) => authorUpdate(name, side));
  const game = historyBuild(build, { only });
  const input = { mod: { ...before, ...extra }, game: game.files, build: game.build, history: bundledHistory() };
  return { before, after, game, ...(await runRule(playerRules, input)) };
}

/** A row's values by dotted path. An array is one value. */
function valuesOf(node, path) {
  if (typeof node !== "object" || Array.isArray(node)) return [[path, JSON.stringify(node)]];
  return Object.entries(node).flatMap(([key, member]) => valuesOf(member, `${path}.${key}`));
}

describe.skipIf(!hasCorpus())("what real authors did after a patch", () => {
  test("hud-timer: the repaired layout is the author's own", async () => {
    const path = "panorama/layout/hud.vxml_c";
    // The corpus leaves out the mod's script, and a player's repair drops an include that is missing.
    const script = compileFiles({ "panorama/scripts/rejuvnbufftimer.js": "" });
    const { before, after, files } = await replay("hud-timer", 6039, /^panorama/, script);
    const xml = (bytes) => printLayoutXml(layoutOf(bytes));
    expect(xml(files.get(path))).toBe(xml(after[path]));
    expect(xml(before[path])).not.toBe(xml(after[path]));
  });

  test("custom-heroes: each health value that the author carried into a clone is carried or named", async () => {
    const path = "scripts/heroes.vdata_c";
    const { before, after, game, files, findings } = await replay("custom-heroes", 6387, /^scripts\/heroes/);
    const tables = [before[path], after[path], files.get(path), game.packed[path]].map(tableToJson);
    const clones = Object.keys(tables[0]).filter((row) => row.startsWith("hero_") && !(row in tables[3]));
    const [old, theirs, ours] = tables.map((it) => new Map(clones.flatMap((row) => valuesOf(it[row], row))));
    const carried = [...theirs.keys()].filter((it) => /health/i.test(it) && theirs.get(it) !== old.get(it));
    const named = findings.filter(({ code }) => code === "value-undecided").map(({ place }) => place);
    const missed = carried.filter((place) => ours.get(place) !== theirs.get(place));
    expect([carried.length, missed.length]).toEqual([7, 3]);
    expect(named).toEqual(expect.arrayContaining(missed));
    // Only health changed in the donors, and what is named stays as the author had it.
    expect(named.filter((place) => !/health/i.test(place) || ours.get(place) !== old.get(place))).toEqual([]);
    for (const row of Object.keys(tables[3])) expect(tables[2][row], row).toEqual(tables[3][row]);
  });

  test("a real hero without a donor is told of the health that every hero of the game's gained", async () => {
    const path = "scripts/heroes.vdata_c";
    const mod = { [path]: readCorpus(`deadlock/loose/purple-hand-hero-draft-2026-03-12/${path}`) };
    const behindOn = async (build) => {
      const game = historyBuild(build, { only: /^scripts\/heroes/ });
      const input = { mod, game: game.files, build: game.build, history: bundledHistory() };
      const { findings } = await runRule(playerRules, input);
      return findings.filter(({ code }) => code === "value-left-behind").map(({ place }) => place);
    };
    expect(await behindOn(6387)).toContain("hero_violet.m_mapStartingStats.EMaxHealth");
    expect(await behindOn(6359)).toEqual([]);
  });

  test("turkish: no line that the author kept is lost, and none of their old English stays", async () => {
    const { before, after, game, files, findings } = await replay("turkish", 5106, /^resource.*(?<!_vo_\w+)\.txt/);
    const texts = (bytes) => new Map(readTokenFile(bytes).tokens.map(({ key, value }) => [key.toLowerCase(), value]));
    const earlier = historyBuild(5085, { only: /english/ });
    let compared = 0;
    for (const path of Object.keys(before)) {
      const english = path.replace("turkish", "english");
      const [old, theirs, ours] = [before[path], after[path], files.get(path) ?? before[path]].map(texts);
      const [then, today] = [earlier, game].map(({ loose }) => texts(loose[english]));
      const outdated = findings.filter((it) => it.resource === path && it.code === "outdated-translation");
      const isNamed = (key) => outdated.some(({ found }) => found.toLowerCase().split(", ").includes(key));
      const kept = [...old].filter(
        ([key, text]) => today.has(key) && theirs.get(key) === text && text !== then.get(key),
      );
      compared += kept.length;
      expect(kept.filter(([key, text]) => ours.get(key) !== text && !isNamed(key))).toEqual([]);
      const stale = [...ours].filter(
        ([key, text]) => today.has(key) && text === then.get(key) && text !== today.get(key),
      );
      expect(stale).toEqual([]);
    }
    expect(compared).toBeGreaterThan(2900);
  });
});
