import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sampleGame, tableMod } from "@modmend/fixtures/demo";
import { expect, test } from "vitest";
import { check, fix, useOriginalFiles } from "../node/index.js";
import { overlayPath, setUpGame } from "../test/player.js";
import { unchangedCheck } from "./index.js";

test("a check is given again until something that it rests on changes", async () => {
  const mods = [tableMod("Tougher Knight", { knight: { EMaxHealth: 900 } })];
  const { install, options } = await setUpGame(sampleGame(1), { mods });
  const changes = {
    "nothing checked yet": () => {},
    "a patch": () => install.patch(sampleGame(2)),
    "a fix": () => fix({ ...options, all: true, yes: true }),
    "a damaged overlay": () => appendFileSync(overlayPath(install), "x"),
    "another mod": () => install.addMod(2, tableMod("Swift Archer", { archer: { EMaxMoveSpeed: 11 } })),
    "a choice": () => useOriginalFiles({ ...options, mods: ["Swift Archer"] }),
    "a removed mod": () => rmSync(join(install.citadel, "addons", "pak02_dir.vpk")),
  };
  for (const [name, change] of Object.entries(changes)) {
    await change();
    expect(unchangedCheck(options), name).toBeUndefined();
    const report = await check(options);
    expect(unchangedCheck(options), name).toEqual(report);
  }
});

test("a check of named mods is not taken for one of all", async () => {
  const { options } = await setUpGame(sampleGame(1), { mods: [tableMod("One", {}), tableMod("Two", {})] });
  await check({ ...options, mods: ["One"] });
  expect(unchangedCheck(options)).toBeUndefined();
});
