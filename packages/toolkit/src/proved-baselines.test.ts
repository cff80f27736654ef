import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFiles, packMod } from "@modmend/fixtures";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { historyBuild } from "@modmend/fixtures/node";
import { styleOf } from "@modmend/fixtures/panorama";
import { assess } from "@modmend/health";
import { createSeries, emptyHistory } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { check, exportMod, fix } from "./node/index.js";
import { playerRules } from "./rules.js";
import { overlayFile, setUpGame, tableJson } from "./test/player.js";

const shipped = bundledHistory();
const textOf = (build, path) =>
  new TextDecoder().decode(historyBuild(build, { only: new RegExp(`^${path}$`) }).sources[path]);
const compiled = (path, text) => ({ ...compileFiles({ [path]: text }) });
const selectorsOf = (bytes) => new Set(styleOf(bytes).match(/(?<=^|[};])[^@{};%]+(?={)/g));
const OWN_RULE = "\n.modmendOwn{width: 1px;}";

/** The shipped history as it would be had it ended at a build. */
const historyUpTo = (last) => ({
  ...emptyHistory,
  async series(path) {
    const known = (await shipped.series(path))?.versions.filter(({ build }) => Number(build) <= last) ?? [];
    return createSeries(known.map((it) => ({ ...it, through: String(Math.min(last, it.through ?? it.build)) })));
  },
});

async function repair(sources, build, history) {
  const game = historyBuild(build, { only: new RegExp(`^(${Object.keys(sources).join("|")})$`) });
  const result = await runRule(playerRules, {
    mod: compileFiles(sources),
    game: game.files,
    build: game.build,
    history,
  });
  return { ...result, game, status: assess(result).status };
}

describe.skipIf(!hasCorpus())("only what is proved is claimed", () => {
  test("the first version that an install happens to see is not taken for a sheet's baseline", async () => {
    const real = "panorama/styles/hud_event_indicator.css";
    // No history ships for the second path.
    const paths = [real, "panorama/styles/unrecorded.css"];
    const at = (build, more = "") =>
      compileFiles(Object.fromEntries(paths.map((it) => [it, textOf(build, real) + more])));
    const mods = Object.entries(at(5747, OWN_RULE)).map(([path, bytes]) => ({ [path]: bytes }));
    const { install, options } = await setUpGame({ build: "6021", packed: at(6021) }, { mods });
    await check(options);
    await install.patch({ build: "6405", packed: at(6405) });
    await fix({ ...options, all: true, yes: true });

    const [known, withheld] = (await check(options)).mods.map(({ baselines }) => baselines[0]);
    expect([known, withheld]).toMatchObject([{ state: "matched", edits: 1 }, { state: "approximate" }]);
    for (const { resource } of [known, withheld]) {
      const [ours, games] = [await overlayFile(install, resource), at(6405)[resource]].map(selectorsOf);
      expect([...games].filter((it) => it.includes(".juggle")).length).toBeGreaterThan(10);
      expect([...games, ".modmendOwn"].filter((it) => !ours.has(it))).toEqual([]);
    }
  });

  const EVENTS = "soundevents/player.vsndevts";
  const editedEvents = () => textOf(6135, EVENTS).replace(/volume = \S+/, "volume = 0.123");

  test("sound events are not matched with the one version that is known", async () => {
    const alone = await repair({ [EVENTS]: editedEvents() }, 6405, emptyHistory);
    expect(alone.baselines[0].state).not.toBe("matched");
    expect(alone.status).not.toBe("works");
    expect((await repair({ [EVENTS]: editedEvents() }, 6405, shipped)).baselines).toMatchObject([
      { state: "matched", edits: 1 },
    ]);
  });

  test("a few values that the game went back to do not make an old table a later one with hundreds of edits", async () => {
    const MISC = "scripts/misc.vdata";
    const { versions } = await shipped.series(`${MISC}_c`);
    const series = createSeries(versions.filter(({ build }) => Number(build) >= 5496));
    const stateOf = async (text) =>
      (await repair({ [MISC]: text }, 6640, { ...emptyHistory, series: async () => series })).baselines[0].state;
    expect(await stateOf(textOf(5201, MISC))).toBe("approximate");
    expect(await stateOf(textOf(6135, MISC).replace(/(?<=m_fl\w+ = )[\d.]+/g, "77.25"))).toBe("matched");
  });

  const SHOP = "panorama/styles/citadel_hud_hero_shop.css";

  test("with no baseline, a sheet that is mostly a copy gets the game's rules back", async () => {
    const { output, game, status } = await repair({ [SHOP]: textOf(5554, SHOP) + OWN_RULE }, 6405, emptyHistory);
    const [old] = Object.values(compiled(SHOP, textOf(5554, SHOP)));
    const lackedBy = (bytes) =>
      [...selectorsOf(Object.values(game.packed)[0])].filter((it) => !selectorsOf(bytes).has(it));
    expect(lackedBy(old).length).toBeGreaterThan(40);
    expect([status, lackedBy(output), selectorsOf(output).has(".modmendOwn")]).toEqual(["fixable", [], true]);
  });

  test("of any other sheet it is said that we cannot tell, and today's own works", async () => {
    expect(await repair({ [SHOP]: OWN_RULE }, 6405, emptyHistory)).toMatchObject({
      status: "notCovered",
      repairs: [],
      skipped: [{ needs: expect.stringContaining("that the mod was made from") }],
    });
    expect((await repair({ [SHOP]: textOf(6405, SHOP) }, 6405, emptyHistory)).status).toBe("works");
  });

  test("an export has an edit list only for differences that are proved, or that its author has settled", async () => {
    const path = "soundevents/unrecorded.vsndevts";
    const { install, options } = await setUpGame({ build: "6405", packed: compiled(path, textOf(6405, EVENTS)) });
    const [input, base] = ["mod.vpk", "unrecorded.vsndevts"].map((name) => join(install.root, name));
    writeFileSync(input, await packMod(compiled(path, editedEvents())));
    writeFileSync(base, textOf(6135, EVENTS));
    const exported = (how) => exportMod({ ...options, input, out: join(install.root, "out.vpk"), ...how });
    expect(await exported({ yes: true })).toMatchObject({
      archive: { editLists: [] },
      notes: [{ code: "edits-unproved" }],
    });
    for (const how of [{ base }, { choose: [{ key: `baseline:${path}_c:mod`, option: "keep" }] }]) {
      expect(await exported(how)).toMatchObject({ archive: { editLists: [`${path}_c`] }, notes: [] });
    }
  });
});

describe.skipIf(!hasCorpus())("what was known stays known", () => {
  const HEROES = "scripts/heroes.vdata";
  const withHealth = (text, value) => text.replace(/EMaxHealth = \S+/, `EMaxHealth = ${value}`);

  test("a mod stays matched when the next patch changes its one value, until its own content changes", async () => {
    const today = textOf(6640, HEROES);
    const patched = withHealth(today, 901).replace(/EStamina = \S+/, "EStamina = 9");
    const mods = [compiled(HEROES, withHealth(today, 1234))];
    const { install, options } = await setUpGame({ build: "6640", packed: compiled(HEROES, today) }, { mods });
    const baseline = async () => (await check(options)).mods[0].baselines[0];
    expect(await baseline()).toMatchObject({ state: "matched", edits: 1 });

    await install.patch({ build: "9000", packed: compiled(HEROES, patched) });
    expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", review: [] });
    expect(await baseline()).toMatchObject({ state: "matched", edits: 1 });
    const { m_mapStartingStats } = tableJson(await overlayFile(install, `${HEROES}_c`)).hero_base;
    expect(m_mapStartingStats).toMatchObject({ EMaxHealth: 1234, EStamina: 9 });

    await install.addMod(1, compiled(HEROES, withHealth(today, 1235)));
    expect((await baseline()).state).toBe("approximate");
  });

  test("a mod's files date one another", async () => {
    const sheet = "panorama/styles/hud_event_indicator.css";
    const stateBeside = async (build) => {
      const sibling = build ? { [HEROES]: textOf(build, HEROES) } : {};
      const { baselines } = await repair(
        { [sheet]: textOf(6359, sheet) + OWN_RULE, ...sibling },
        6640,
        historyUpTo(6405),
      );
      return baselines.find(({ resource }) => resource.includes("indicator")).state;
    };
    expect([await stateBeside(), await stateBeside(6359), await stateBeside(6405)]).toEqual([
      "approximate",
      "matched",
      "approximate",
    ]);
  });
});
