import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "@modmend/binary";
import { compileKv3, packMod } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { SNAPSHOT_BUILDS, snapshot } from "@modmend/fixtures/node";
import { kv3ToJson, parseKv3Text } from "@modmend/kv3";
import { expect, test } from "vitest";
import { addMod, disableMod, enableMod, fix, orderMods, status, uninstall } from "../node/index.js";
import { setUpGame, tableJson } from "../test/player.js";
import { scratchFolder } from "../test/sample.js";
import { launch } from "./index.js";

const STUB = fileURLToPath(new URL("../test/stub-game.mjs", import.meta.url));
const HEROES = "scripts/heroes.vdata";
const TEXT = "resource/localization/citadel_gc/citadel_gc_english.txt";
const HEALTH = { Tough: ["hero_inferno", 4321], Frail: ["hero_haze", 12] };

const build = (number) => snapshot(number, { only: /^scripts\/heroes\.vdata$|citadel_gc_english/ });
const healthPath = (hero) => [hero, "m_mapStartingStats", "EMaxHealth"];
const heroesWith = (game, mods) =>
  mods.reduce(
    (table, mod) => table.setIn(healthPath(HEALTH[mod][0]), HEALTH[mod][1]),
    parseKv3Text(game.sources[HEROES]),
  );
const tokens = (bytes) =>
  new Map(
    [...decodeText(bytes).text.matchAll(/^\s*"?([^"\s/]+)"?[ \t]+"((?:\\.|[^"\\])*)"/gm)].map(([, key, text]) => [
      key.toLowerCase(),
      text,
    ]),
  );

test.skipIf(!hasCorpus())(
  "a year of patches, resets and reorders: the game always starts, and never on stale files",
  async () => {
    const builds = SNAPSHOT_BUILDS.map(build);
    const [first] = builds;
    const { install, options } = await setUpGame(first, { folder: scratchFolder(), mounts: [] });
    const [renamed] = [...tokens(first.loose[TEXT]).keys()].filter(
      (key) => key !== "language" && builds.every(({ loose }) => tokens(loose[TEXT]).has(key)),
    );
    const mods = {
      Tough: { [`${HEROES}_c`]: compileKv3(heroesWith(first, ["Tough"])) },
      Frail: { [`${HEROES}_c`]: compileKv3(heroesWith(first, ["Frail"])) },
      Names: {
        [TEXT]: decodeText(first.loose[TEXT]).text.replace(new RegExp(`("${renamed}"\\s+)"[^"]*"`, "i"), '$1"Renamed"'),
      },
    };
    for (const [name, files] of Object.entries(mods)) {
      writeFileSync(join(install.root, `${name}.vpk`), await packMod(files));
      await addMod({ ...options, input: join(install.root, `${name}.vpk`) });
    }
    expect((await fix({ ...options, mods: Object.keys(mods), yes: true })).outcome).toBe("applied");

    async function play(through = launch) {
      const seen = join(install.root, "seen.json");
      const { exitCode, outcome, unanswered } = await through({
        ...options,
        command: [process.execPath, STUB, install.root, seen, `${HEROES}_c`, TEXT],
      });
      expect([exitCode, outcome, unanswered]).toEqual([42, expect.not.stringMatching("failed"), 0]);
      const [heroes, text] = Object.values(JSON.parse(readFileSync(seen, "utf8"))).map(({ base64 }) =>
        Buffer.from(base64, "base64"),
      );
      return { heroes: JSON.stringify(tableJson(heroes)), text: tokens(text) };
    }
    // Worked out from the build's own source text, with no merging.
    const expected = (game, enabled) => ({
      heroes: JSON.stringify(
        kv3ToJson(
          heroesWith(
            game,
            enabled.filter((name) => name in HEALTH),
          ),
        ),
      ),
      text: new Map([...tokens(game.loose[TEXT]), ...(enabled.includes("Names") ? [[renamed, "Renamed"]] : [])]),
    });
    const staleParts = (seen, game, enabled) => {
      const { heroes, text } = expected(game, enabled);
      const keys = new Set([...text.keys(), ...seen.text.keys()]);
      return [
        ...(seen.heroes === heroes ? [] : [HEROES]),
        ...[...keys].filter((key) => seen.text.get(key) !== text.get(key)),
      ];
    };

    const slot = (number) => join(install.citadel, `addons/pak0${number}_dir.vpk`);
    const sample = (name) => writeFileSync(install.gameInfo, readCorpus("install/gameinfo", name));
    const rewrite = (edit) => writeFileSync(install.gameInfo, edit(readFileSync(install.gameInfo, "utf8")));
    const managerTakesOver = () => {
      const entries = [1, 2, 3].map((number) => [
        900_000 + number,
        { enabled: true, currentVpks: [`pak0${number}_dir.vpk`] },
      ]);
      writeFileSync(
        join(install.citadel, "addons/.dmm.json"),
        JSON.stringify({ version: 3, mods: Object.fromEntries(entries) }),
      );
    };
    const all = Object.keys(mods);
    const year = [
      { enabled: all },
      { enabled: all, resets: true },
      { enabled: ["Tough", "Names"], between: () => disableMod({ ...options, mods: ["Frail"] }) },
      {
        enabled: all,
        resets: true,
        between: () =>
          enableMod({ ...options, mods: ["Frail"] }).then(() => orderMods({ ...options, mods: ["Names", "Frail"] })),
      },
      {
        enabled: all,
        between() {
          for (const [from, to] of [
            [1, 9],
            [3, 1],
            [9, 3],
          ])
            renameSync(slot(from), slot(to));
          rewrite((text) => text.replace("// modmend - Start", "Game citadel/addons\r\n$&"));
        },
      },
      { enabled: all, between: () => [managerTakesOver(), sample("dmm-legacy.gi")] },
      { enabled: [], resets: true },
      { enabled: all, between: () => sample("grimoire-later.gi") },
    ];
    for (const [index, { enabled, resets, between }] of year.entries()) {
      const game = builds[index];
      if (index > 0) await install.patch(game, { restoreGameInfo: resets });
      if (index === 2) {
        const unprepared = await play((given) =>
          launch({ ...given, game: scratchFolder() }).then((it) => ({ ...it, outcome: "skipped" })),
        );
        expect(staleParts(unprepared, game, all).slice(0, 2), "stale files are told").toEqual([
          HEROES,
          expect.any(String),
        ]);
      }
      await between?.();
      expect(staleParts(await play(), game, enabled), `build ${game.build}`).toEqual([]);
      expect((await status(options)).mount, `build ${game.build}`).toBe(enabled.length > 0 ? "first" : "missing");
    }
    await uninstall(options);
    expect((await play()).text.get(renamed)).toBe("Renamed");
  },
);
