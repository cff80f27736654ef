import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { withGameFiles } from "@modmend/fixtures";
import { sampleGame, sampleMods, tableMod } from "@modmend/fixtures/demo";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { playerRules } from "../index.js";
import { prepareLaunch } from "../launch/index.js";
import { overlayPath } from "../test/player.js";
import { sampleInstall } from "../test/sample.js";
import { check, fix, status, useOriginalFiles } from "./index.js";

const slot = (install, number) => join(install.citadel, "addons", `pak0${number}_dir.vpk`);

test("after a patch, only the mods whose evidence changed are analysed again", async () => {
  const { install, options } = await sampleInstall();
  const judged = new Set();
  const watching = (rule) => ({
    ...rule,
    gather: (context) => {
      if (context.path) judged.add(context.path);
      return rule.gather(context);
    },
  });
  const watched = { ...options, rules: playerRules.map(watching) };
  const judgedAfter = async (change) => {
    await change();
    judged.clear();
    await check(watched);
    return [...judged];
  };
  expect((await judgedAfter(() => {})).length).toBeGreaterThan(1);
  expect(await judgedAfter(() => renameSync(slot(install, 1), slot(install, 9)))).toEqual([]);
  expect(
    await judgedAfter(() =>
      install.patch(withGameFiles(sampleGame(2), { build: "90004", packed: { "maps/new.txt": "new" } })),
    ),
  ).toEqual([]);
  const { loose } = sampleGame(0);
  expect(await judgedAfter(() => install.patch(withGameFiles(sampleGame(2), { build: "90005", loose })))).toEqual(
    Object.keys(loose),
  );
});

test("cached and fresh results are equal through seeded patches and mod changes", async () => {
  const number = fc.integer({ min: 1, max: 8 });
  const kinds = fc.constantFrom("patch", "patch", "install", "edit", "move", "remove", "fix", "original", "launch");
  for (const steps of fc.sample(fc.array(fc.tuple(kinds, number, number), { minLength: 8, maxLength: 8 }), {
    seed: 7,
    numRuns: 4,
  })) {
    const { install, options } = await sampleInstall();
    const present = (at) => existsSync(slot(install, at));
    let build = 90_003;
    const actions = {
      patch: (at) => install.patch({ ...sampleGame(at % 3), build: String(++build) }),
      install: (at, other) => install.addMod(at, sampleMods()[other % 7]),
      edit: (at, other) => install.addMod(at, tableMod(`Edit ${other}`, { knight: { EMaxHealth: other } })),
      move: (at, other) => present(at) && renameSync(slot(install, at), slot(install, other)),
      remove: (at) => rmSync(slot(install, at), { force: true }),
      fix: (at) => fix({ ...options, all: true, yes: at > 3 }),
      original: (at) => present(at) && useOriginalFiles({ ...options, mods: [slot(install, at)] }),
      launch: () => prepareLaunch(options),
    };
    const cache = join(options.state, "installs", readdirSync(join(options.state, "installs"))[0], "cache");
    const results = async () => [await check(options), await status(options)];
    await results();
    for (const [kind, at, other] of steps) {
      await actions[kind](at, other);
      const cached = await results();
      renameSync(cache, `${cache}-kept`);
      expect(cached, JSON.stringify(steps)).toEqual(await results());
      rmSync(cache, { recursive: true });
      renameSync(`${cache}-kept`, cache);
    }
  }
});

test("after an upgrade that changes a writer and no rule's revision, the overlay is stale until a launch", async () => {
  const { install, options } = await sampleInstall();
  const padded = ({ content, ...output }) => ({
    ...output,
    content: content instanceof Uint8Array ? Uint8Array.of(...content, 10) : content,
  });
  const withNewWriter = (rule) => ({
    ...rule,
    judge(evidence) {
      const verdict = rule.judge(evidence);
      return rule.id === "localization/rebase" ? { ...verdict, outputs: verdict.outputs?.map(padded) } : verdict;
    },
  });
  const upgraded = { ...options, rules: playerRules.map(withNewWriter) };
  await prepareLaunch({ ...options, rules: playerRules });
  const before = readFileSync(overlayPath(install));
  // The control: nothing but the program's version tells the two apart.
  expect((await prepareLaunch(upgraded)).outcome).toBe("unchanged");

  vi.stubGlobal("MODMEND_BUILD", "the next release");
  onTestFinished(() => vi.unstubAllGlobals());
  expect((await status(upgraded)).mount).toBe("stale");
  expect((await prepareLaunch(upgraded)).outcome).toBe("updated");
  expect(readFileSync(overlayPath(install))).not.toEqual(before);
  expect((await status(upgraded)).mount).toBe("first");
});
