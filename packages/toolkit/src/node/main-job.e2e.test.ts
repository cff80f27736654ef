import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { checkReportSchema, fixReportSchema, receiptSchema } from "@modmend/plan";
import { describe, expect, test } from "vitest";
import { folderContent, overlayFile, overlayPath, setUpGame, tableJson } from "../test/player.js";
import { check, fix, status, uninstall } from "./index.js";

const HEROES = "scripts/heroes.vdata_c";
const ABILITIES = "scripts/abilities.vdata_c";
const GENERIC = "scripts/generic_data.vdata_c";
const game = () =>
  snapshot(6405, { only: /^scripts\/(heroes|abilities|generic_data|npc_units)\.|citadel_(main|gc)_english/ });

function leaves(value, path = "", found = new Map()) {
  if (typeof value !== "object" || value === null) return found.set(path, value);
  for (const [key, child] of Object.entries(value)) leaves(child, `${path}/${key}`, found);
  return found;
}

describe.skipIf(!hasCorpus())("real mods on build 6405", () => {
  test("a custom-hero mod gets today's heroes beside its own, and those their abilities, unasked", async () => {
    const folder = corpusPath("deadlock/loose/purple-hand-hero-draft-2026-03-06");
    const { install, options } = await setUpGame(game(), { mods: [folder] });
    const before = folderContent(install.citadel);
    const [mod] = checkReportSchema.parse(await check(options)).mods;
    expect(mod.baselines).toContainEqual(
      expect.objectContaining({ resource: HEROES, state: "matched", builds: ["6329"] }),
    );
    expect(mod.symptoms.fixes).toEqual(["gameData"]);
    expect(folderContent(install.citadel)).toEqual(before);

    expect(fixReportSchema.parse(await fix({ ...options, all: true })).outcome).toBe("applied");
    const today = tableJson(game().packed[HEROES]);
    const authored = tableJson(readFileSync(join(folder, HEROES)));
    const repaired = tableJson(await overlayFile(install, HEROES));
    expect(authored).not.toMatchObject(today);
    for (const row of Object.keys(today)) expect(repaired[row], row).toEqual(today[row]);
    const ownHeroes = Object.keys(authored).filter((row) => row.startsWith("hero_") && !(row in today));
    expect(ownHeroes).toHaveLength(4);
    expect(Object.keys(repaired)).toEqual(expect.arrayContaining(ownHeroes));
    const abilities = tableJson(await overlayFile(install, ABILITIES));
    const stockAbilities = tableJson(game().packed[ABILITIES]);
    const authoredAbilities = tableJson(readFileSync(join(folder, ABILITIES)));
    const bound = ownHeroes.flatMap((hero) => Object.values(authored[hero].m_mapBoundAbilities));
    const own = bound.filter((row) => !(row in stockAbilities) && row in authoredAbilities);
    expect([own.length > 16, own.filter((row) => !(row in abilities))]).toEqual([true, []]);

    expect((await status(options)).mount).toBe("first");
    expect((await check(options)).mods[0].status).toBe("fixed");
    expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", review: [] });
    await uninstall(options);
    expect(folderContent(install.citadel)).toEqual({ ...before, replays: "folder" });
  });

  test("a colour mod's overlay differs from today's table in its six values, and is the same every time", async () => {
    const { install, options } = await setUpGame(game(), {
      mods: [readCorpus("deadlock/mods/outline-colours/pak05_dir.vpk")],
    });
    expect((await check(options)).mods).toMatchObject([
      { status: "fixable", baselines: [{ state: "matched", builds: ["6329"] }] },
    ]);
    expect((await fix({ ...options, all: true })).outcome).toBe("applied");
    const today = leaves(tableJson(game().packed[GENERIC]));
    const repaired = leaves(tableJson(await overlayFile(install, GENERIC)));
    expect([...repaired.keys()]).toEqual([...today.keys()]);
    expect([...today].filter(([path, value]) => repaired.get(path) !== value)).toHaveLength(6);
    const receipt = receiptSchema.parse(
      JSON.parse(readFileSync(join(install.citadel, "modmend/compatibility.json"), "utf8")),
    );
    expect(receipt).toMatchObject({ runtime: "not-tested", plan: { outputs: [{ path: GENERIC }] } });

    const first = readFileSync(overlayPath(install));
    await uninstall(options);
    rmSync(options.state, { recursive: true });
    await fix({ ...options, all: true });
    expect(readFileSync(overlayPath(install)).equals(first)).toBe(true);
  });

  test("every published VPK gets a status, and a damaged file is named without costing the others theirs", async () => {
    const published = readdirSync(corpusPath("deadlock/mods"), { recursive: true }).filter((name) =>
      name.endsWith(".vpk"),
    );
    const sound = readCorpus("deadlock/mods/crit-sound/pak18_dir.vpk");
    const damaged = [
      sound.subarray(0, 40),
      sound.subarray(0, 100_000),
      new TextEncoder().encode("<html>Not found</html>"),
    ];
    const { options } = await setUpGame(game(), {
      mods: [...published.map((name) => readCorpus("deadlock/mods", name)), ...damaged],
    });
    const { mods } = await check(options);
    expect(published).toHaveLength(11);
    expect(mods.slice(0, 11).filter((mod) => mod.status === null)).toEqual([]);
    expect(mods.flatMap(({ findings }) => findings).filter(({ code }) => code === "rule-failed")).toEqual([]);
    expect(mods.slice(11)).toMatchObject(
      [12, 13, 14].map((slot) => ({ status: null, error: expect.stringContaining(`pak${slot}_dir.vpk`) })),
    );
  });
});
