import { execFileSync } from "node:child_process";
import { compileFiles, steamInf } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot, writeInstall } from "@modmend/fixtures/node";
import { tuningTable as table } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { workshop } from "../test/author.js";

const TABLE = "scripts/tuning.vdata";
const OLD = { build: "9000", packed: compileFiles({ [TABLE]: table(1) }) };

const SOURCES = {
  async "an install"({ at }) {
    const old = await writeInstall(OLD, { folder: at("old") });
    await old.addMod(1, compileFiles({ [TABLE]: table(7) }));
  },
  "a folder of builds": ({ save }) => save(`old/9000/${TABLE}`, table(1)),
  "a clone"({ at, save }) {
    save("old/game/citadel/steam.inf", steamInf("9000"));
    save(`old/game/citadel/pak01_dir/${TABLE}`, table(1));
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "."], ["commit", "-m", "9000"]]) {
      execFileSync("git", ["-C", at("old"), ...identity, ...args], { stdio: "pipe" });
    }
  },
};

test.each(Object.keys(SOURCES))("importing %s lets check tell a mod's edit from the game's changes", async (source) => {
  const shop = await workshop({ build: "9001", packed: compileFiles({ [TABLE]: table(2) }) });
  const { install, json, run, at } = shop;
  await install.addMod(1, compileFiles({ [TABLE]: table(1, "blue") }));
  const baseline = async () => (await json("check")).json.mods[0].baselines[0];
  expect(await baseline()).toMatchObject({ state: "unavailable" });

  await SOURCES[source](shop);
  expect((await json("history", "import", at("old"))).json).toMatchObject({ versions: 1, resources: [`${TABLE}_c`] });
  expect(await baseline()).toMatchObject({ state: "approximate", builds: ["9000"], edits: 1 });
  const { builds } = (await json("history", "list", "tuning")).json;
  expect(builds).toEqual({ bundled: [], observed: ["9001"], imported: ["9000"], online: [] });
  expect((await run("history", "import", at("old"))).stdout).toContain("Nothing new");
});

test("a folder with no build in it is refused", async () => {
  const { json, save, at } = await workshop(OLD);
  save("notes/readme.txt", "hello");
  for (const path of [at("notes"), at("absent")]) {
    expect(await json("history", "import", path)).toMatchObject({ code: 2, json: { error: { code: "no-builds" } } });
  }
});

test.skipIf(!hasCorpus())("a real build is imported from its archive, and listed", async () => {
  const { json, run } = await workshop(snapshot(6405, { only: /generic_data/ }));
  const archive = corpusPath("history/builds/5044.tar.gz");
  const { json: report } = await json("history", "import", archive, "--only", "generic_data");
  expect(report).toMatchObject({ versions: 1, resources: ["scripts/generic_data.vdata_c"], unreadable: [] });
  expect((await run("history", "list")).stdout).toMatch(/Imported +5044\n[\s\S]*scripts\/heroes\.vdata_c +\d+ builds/);
});
