import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileFiles, withGameFiles } from "@modmend/fixtures";
import { sampleGame, sampleMods, tableMod, writeSampleInstall } from "@modmend/fixtures/demo";
import { tuningTable } from "@modmend/fixtures/tables";
import { playerRules } from "@modmend/toolkit";
import { prepareLaunch } from "@modmend/toolkit/launch";
import { check, review, useOriginalFiles } from "@modmend/toolkit/node";
import { expect, onTestFinished, test } from "vitest";
import { jargonIn, patchLines, questionLines, statusLines } from "./jargon.js";

test("each kind of question, and the statuses around it, are in a player's words", async () => {
  const { install, options } = await writeSampleInstall(mkdtempSync(join(tmpdir(), "modmend-words-")), check);
  onTestFinished(() => install.remove());
  const unnamed = ({ "addoninfo.txt": _, ...files }) => files;
  const tuning = (...values) => compileFiles({ "scripts/tuning.vdata": tuningTable(...values) });
  const [, , , , knight, archer] = sampleMods().map(unnamed);
  await install.addMod(10, unnamed(tableMod("", { knight: { EMaxHealth: 5 } })));
  await install.addMod(11, { [Object.keys(knight)[0]]: Object.values(archer)[0] });
  await install.addMod(12, tuning(1, "blue"));
  await install.addMod(13, { "scripts/heroes.vdata_c": Uint8Array.of(1, 2, 3) });
  await prepareLaunch(options);
  const { packed, ...game } = withGameFiles(sampleGame(2), { build: "90004" });
  await install.patch({ ...game, packed: { ...packed, ...tuning(2, "red") } });

  const { patch } = await prepareLaunch(options);
  const asked = await review({ ...options, all: true });
  const fixed = await check(options);
  await useOriginalFiles({ ...options, mods: ["Tougher Knight"] });
  const heldBack = await check(options);

  expect(asked.review.map(({ kind }) => kind).sort()).toEqual(["baseline", "conflict", "overlap"]);
  expect(heldBack.mods.map(({ label }) => label)).toContain("Repair held back");
  const lines = [...patchLines(patch), ...questionLines(asked), ...statusLines(fixed), ...statusLines(heldBack)];
  expect(jargonIn(lines)).toEqual([]);
});

test("so is every sentence that a rule has for players", () => {
  const sentences = playerRules.flatMap(({ codes }) =>
    Object.values(codes).flatMap((it) => [it.player, it.playerStep]),
  );
  expect(sentences.filter(Boolean).length).toBeGreaterThan(10);
  expect(jargonIn(sentences)).toEqual([]);
});

test.each([
  "pak07_dir.vpk was made from another build.",
  "It changes heroes.vdata_c.",
  "Both set m_flSpeed.",
  "Both change .GameStatePreGameWait #gold.",
  "It cannot be read [block-out-of-bounds]",
  "It failed with ENOENT.",
  "See vdata/rebase.",
])("the check of a player's words notices: %s", (line) => {
  expect(jargonIn([line])).not.toEqual([]);
});

test("and passes plain ones", () => {
  expect(jargonIn(["As in Sound mod (hit markers) #2: Abrams' max health is 7.5. Keep it."])).toEqual([]);
});
