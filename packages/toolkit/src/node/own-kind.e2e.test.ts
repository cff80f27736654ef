import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { packMod } from "@modmend/fixtures";
import { plainTree } from "@modmend/history";
import { defineKind, defineRebaseRule } from "@modmend/rule";
import { expect, test } from "vitest";
import { diff, playerRules } from "../index.js";
import { overlayFile, setUpGame } from "../test/player.js";
import { scratchFolder } from "../test/sample.js";
import { check, exportMod, fix } from "./index.js";

const PATH = "bots/easy.json";
const write = (tree) => encodeUtf8(JSON.stringify(tree));
const bots = (tree) => ({ [PATH]: write(tree) });
const kind = defineKind({
  id: "test/bots-1",
  extensions: ["json"],
  appliesTo: (path) => path.startsWith("bots/"),
  tree: plainTree,
  parse: (bytes) => ({ tree: JSON.parse(decodeUtf8(bytes)) }),
  write,
  describe: JSON.stringify,
});
const rules = [
  ...playerRules,
  defineRebaseRule({ id: "test/bots", revision: 1, summary: "Bots.", symptom: "gameData", kind }),
];

/** A game that was checked before a patch, and got a mod of the old build after it. */
async function patchedGame(rulesBefore) {
  const { install, options } = await setUpGame({ build: "1", packed: bots({ aim: 1, speed: 1 }) });
  await check({ ...options, rules: rulesBefore });
  await install.patch({ build: "2", packed: bots({ aim: 1, speed: 2, dodge: true }) });
  await install.addMod(1, bots({ aim: 9, speed: 1 }));
  return { install, options: { ...options, rules } };
}

test("a third party's kind is recorded, so that a later mod is matched and repaired without a question", async () => {
  const { install, options } = await patchedGame(rules);
  expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", review: [], decided: [] });
  expect(await overlayFile(install, PATH)).toEqual(write({ aim: 9, speed: 2, dodge: true }));

  const unrecorded = await patchedGame(playerRules);
  const { decided } = await fix({ ...unrecorded.options, all: true });
  expect(decided).toMatchObject([{ kind: "baseline", resource: PATH }]);
});

test("two mods' edits to it are a conflict", async () => {
  const { install, options } = await patchedGame(rules);
  await install.addMod(2, bots({ aim: 5, speed: 1 }));
  expect((await fix({ ...options, all: true })).review).toMatchObject([{ key: `conflict:${PATH}:aim` }]);
});

test("its export carries an edit list, which diff reads on a later build", async () => {
  const { install, options } = await patchedGame(rules);
  const out = join(scratchFolder(), "out.vpk");
  await exportMod({ ...options, input: join(install.citadel, "addons", "pak01_dir.vpk"), out });
  const game = { files: memoryFiles(bots({ aim: 1, speed: 3, dodge: false, taunt: 1 })) };
  expect((await diff(readFileSync(out), { game, rules })).resources).toMatchObject([
    { state: "matched", edits: [{ path: "aim", modValue: "9", gameValue: "1" }] },
  ]);
  const unlisted = await packMod(bots({ aim: 9, speed: 2, dodge: true }));
  expect((await diff(unlisted, { game, rules })).resources[0].state).not.toBe("matched");
});
