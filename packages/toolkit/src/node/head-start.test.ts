import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle } from "../test/bundle.js";
import { setUpGame } from "../test/player.js";
import { check, listHistory } from "./index.js";
import { ORIGIN_FILE, programStamp } from "./state/cache-file.js";

const script = (code) => new URL(`data:text/javascript,${encodeURIComponent(code)}`);
const TAKE_EVERY_MOD = 'import { workerData } from "node:worker_threads"; Atomics.add(workerData.taken, 0, 99);';

/** A game that has never been checked. A `machine` would keep the check on one thread. */
async function newGame() {
  const { install, options } = await setUpGame(sampleGame(2), { mods: sampleMods() });
  const alone = { game: options.game, state: join(install.root, "one thread") };
  return { install, options: { game: options.game, state: options.state }, alone };
}

function stored({ state }, name) {
  const path = readdirSync(state, { recursive: true }).find((it) => it.includes(name));
  return path && readFileSync(join(state, path), "utf8");
}

async function expectAsOnOneThread({ options, alone }, worker) {
  expect(await check({ ...options, worker })).toEqual(await check(alone));
  expect((await listHistory(options)).resources).toEqual((await listHistory(alone)).resources);
  expect(stored(options, "bindings.json")).toBe(stored(alone, "bindings.json"));
}

describe.skipIf(availableParallelism() < 2)("a first check on two threads", () => {
  let folder;
  let worker;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "modmend threads "));
    worker = pathToFileURL(await bundle(new URL("../test/check-worker.ts", import.meta.url), folder));
    // The bundle's caches are to be believed, as those of a thread of the same program are.
    writeFileSync(join(folder, ORIGIN_FILE), programStamp());
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("gives the report and the history of one thread, when the worker checks all but one mod", async () => {
    const game = await newGame();
    const pause = new Int32Array(new SharedArrayBuffer(4));
    let fromWorker;
    const onProgress = ({ stage }) => {
      for (let waits = 0; stage === "checking" && !fromWorker && waits < 600; waits++) {
        Atomics.wait(pause, 0, 0, 50);
        fromWorker = stored(game.options, join("cache", "mods-"));
      }
    };
    await expectAsOnOneThread({ ...game, options: { ...game.options, onProgress } }, worker);
    expect(fromWorker).toContain("localization/");
  });

  test.each([
    ["cannot be started", new URL("unknown:worker")],
    ["takes every mod and fails", script(`${TAKE_EVERY_MOD} throw new Error("failed");`)],
  ])("gives the same when the worker %s", async (_, failing) => expectAsOnOneThread(await newGame(), failing));

  test("gives the same with a damaged mod, and a damaged variant that is switched off", async () => {
    const game = await newGame();
    const addons = join(game.install.citadel, "addons");
    const mods = { 1234: { enabled: true, currentVpks: ["pak01_dir.vpk"] } };
    writeFileSync(join(addons, ".dmm.json"), JSON.stringify({ version: 1, mods }));
    for (const name of ["1234_blue.vpk", "pak20_dir.vpk"]) writeFileSync(join(addons, name), "damaged");
    await expectAsOnOneThread(game, worker);
    const { mods: reports } = await check(game.options);
    expect(reports.map(({ status }) => status === null)).toEqual([...sampleMods().map(() => false), true]);
  });

  test("has a list of bindings before the worker starts, so that its empty one never replaces the tables'", async () => {
    const { options } = await newGame();
    const seen = [];
    const onProgress = ({ stage }) => stage === "history" && seen.push(stored(options, "bindings.json"));
    await check({ ...options, worker: script(""), onProgress });
    expect(seen.map((it) => JSON.parse(it).rows.length > 0)).toEqual([false, true]);
  });

  test("stops a worker that never ends when it is cancelled, and the next check does the rest", async () => {
    const game = await newGame();
    const controller = new AbortController();
    const onProgress = ({ stage, done, total }) => {
      if (stage === "checking" && done === total - 1) setTimeout(() => controller.abort(), 200);
    };
    const endless = script("setInterval(() => {}, 1000);");
    const checking = check({ ...game.options, worker: endless, signal: controller.signal, onProgress });
    await expect(checking).rejects.toMatchObject({ name: "AbortError" });
    await expectAsOnOneThread(game, worker);
  });
});
