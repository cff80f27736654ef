import { appendFileSync, cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minidump, writeTree } from "@modmend/fixtures/steam";
import { printKv1 } from "@modmend/kv1";
import { documentSchemas } from "@modmend/plan";
import { describe, expect, test } from "vitest";
import { changeStamp, disableMod, report, status } from "../node/index.js";
import { codesOf, fault, gameCommand, layout, play, titled } from "../test/crashes.js";
import { setUpGame } from "../test/player.js";
import { launch } from "./index.js";
import { launchUnchanged } from "./internal.js";

const game = { build: "90001", packed: { ...layout("bar", "Meter"), "sounds/a.vsnd_c": "a" } };
const [bell, horn] = [{ "sounds/bell.vsnd_c": "bell" }, { "sounds/horn.vsnd_c": "horn" }];
// Nothing in its files shows that the game will reject it.
const bar = layout("bar", "Meter", "Clock");
const REJECTED = "FATAL ERROR: Unable to load layout file 'file://{resources}/layout/bar.xml'.";
const DUMP = "game/bin/win64/deadlock_2027_0102_030405_0_error.mdmp";

const modded = () => setUpGame(game, { mods: [titled("Bell", bell), titled("Bar", bar)] });
const runsFile = ({ state }) => join(state, "installs", readdirSync(join(state, "installs"))[0], "runs.json");

describe("a crash with a message", () => {
  test("names its mod at the exit, in the status and once at the next start, until the mod is off", async () => {
    const { options } = await modded();
    const named = { verdict: "named", text: REJECTED, suspects: [{ name: "Bar" }], next: { action: "disable" } };
    expect(await play(options, [fault(bar, REJECTED)])).toMatchObject({ exitCode: 1, crash: named });
    expect(await status(options)).toMatchObject({ crash: named, notes: [{ message: expect.stringContaining("Bar") }] });
    const exitsWith42 = { ...options, command: [process.execPath, "-e", "process.exit(42)"] };
    expect([codesOf(await launch(exitsWith42)), codesOf(await launch(exitsWith42))]).toEqual([["crash"], []]);
    expect(codesOf(await status(options))).toEqual(["crash"]);
    await disableMod({ ...options, mods: ["Bar"] });
    expect(await status(options)).not.toHaveProperty("crash");
    expect((await report(options)).crash).toMatchObject(named);
  });

  test("is found by status and by the next start when no wrapper saw it", async () => {
    const { install, options } = await modded();
    await play(options);
    const stamp = await changeStamp(options);
    writeTree(install.root, { [DUMP]: minidump(REJECTED) });
    expect(await changeStamp(options)).not.toBe(stamp);
    expect((await status(options)).crash).toMatchObject({ suspects: [{ name: "Bar" }] });
    expect(await launchUnchanged({ ...options, command: gameCommand(install.root, []) })).toBeUndefined();
    expect(await play(options)).toMatchObject({ outcome: "unchanged", notes: [{ code: "crash" }] });
    expect(await status(options)).toMatchObject({ notes: [] });
  });

  test("is read from the log's new lines only, whether the game adds to it or begins it anew", async () => {
    const { install, options } = await modded();
    const log = join(install.citadel, "console.log");
    const verdictAfter = async (write, text) => {
      await play(options);
      write(log, text);
      return (await status(options)).crash?.verdict;
    };
    expect(await verdictAfter(writeFileSync, `Loading\n${REJECTED}\n`)).toBe("named");
    expect(
      await verdictAfter(appendFileSync, 'Failed loading resource "sounds/bell.vsnd_c" (harmless)\n'),
    ).toBeUndefined();
    expect(await verdictAfter(appendFileSync, `${REJECTED}\n`)).toBe("named");
    expect(await verdictAfter(writeFileSync, `${REJECTED}\n`)).toBe("named");
    expect(await verdictAfter(writeFileSync, "FATAL ERROR: Out of memory\n")).toBe("suspected");
  });
});

describe("a crash without one", () => {
  test("ranks the suspects by what changed since the last normal end, and blames none", async () => {
    const { install, options } = await modded();
    await play(options);
    await install.addMod(3, titled("Horn", horn));
    await install.patch({ ...game, build: "90002" });
    const { crash } = await play(options, [fault(horn)]);
    expect(crash).toMatchObject({
      verdict: "suspected",
      suspects: [{ name: "Horn" }, { name: "Bar" }, { name: "Bell" }],
      changes: [expect.stringContaining("90001 to 90002"), expect.stringContaining("Horn")],
      summary: expect.stringContaining("may not be a mod"),
      next: { action: "bisect" },
    });
    await play(options);
    expect((await play(options, [fault({})])).crash).toMatchObject({ changes: [] });
  });

  test("is still a crash when its dump is damaged", async () => {
    const { install, options } = await modded();
    writeTree(install.root, { [DUMP]: minidump(REJECTED).subarray(0, 40) });
    expect((await status(options)).crash).toMatchObject({ verdict: "suspected" });
    expect((await play(options)).exitCode).toBe(0);
  });
});

test("an old dump, an odd exit code and Steam's Stop are no crash", async () => {
  const { install, options } = await modded();
  writeTree(install.root, { [DUMP]: minidump(REJECTED) });
  utimesSync(join(install.root, DUMP), 1000, 1000);
  for (const code of [1, 143]) {
    const { notes, crash } = await launch({ ...options, command: [process.execPath, "-e", `process.exit(${code})`] });
    expect([notes, crash]).toEqual([[], undefined]);
  }
});

test("an unchanged launch that ends normally needs nothing more, and one that crashes does", async () => {
  const { install, options } = await modded();
  const own = { game: options.game, state: options.state };
  await play(own);
  const run = (faults) => launchUnchanged({ ...own, command: gameCommand(install.root, faults) });
  expect(await run([])).toEqual({ exitCode: 0, needsLook: false });
  expect(await run([fault({})])).toEqual({ exitCode: 1, needsLook: true });
});

test("version 1 of the runs opens, a damaged one costs no launch, and a newer one is not overwritten", async () => {
  const { options } = await modded();
  await play(options);
  cpSync(new URL("../node/samples/runs-1.json", import.meta.url), runsFile(options));
  expect((await report(options)).crash).toMatchObject({ suspects: [{ name: "Bar" }] });
  writeFileSync(runsFile(options), "{");
  expect((await play(options, [fault(bar, REJECTED)])).crash.verdict).toBe("named");
  writeFileSync(runsFile(options), '{ "version": 2 }');
  expect((await play(options)).exitCode).toBe(0);
  expect(readFileSync(runsFile(options), "utf8")).toBe('{ "version": 2 }');
});

test("a report has the build, the mods and the last crash, and nothing personal", async () => {
  const { install, options } = await setUpGame(game, { mods: [titled("Made by jsmith", bell), titled("Bar", bar)] });
  const store = { friends: { PersonaName: "xXSniperXx" } };
  writeTree(install.root, {
    ".local/share/Steam/userdata/87654321/config/localconfig.vdf": printKv1({ UserLocalConfigStore: store }),
    "game/citadel/addons/.dmm.json": "not JSON",
  });
  const personal = ["Jane Q Smith", "jsmith", "87654321", "76561198047920049", "xXSniperXx", "Private", install.root];
  const message = `${REJECTED} C:\\Users\\Jane Q Smith\\Private Games\\game\\citadel\\x.txt, /mnt/Private disk/y.txt: xxsniperxx 87654321 76561198047920049`;
  await play(options, [fault(bar, message)]);
  const made = await report({ ...options, machine: { ...options.machine, env: { USERNAME: "jsmith" } } });
  expect(documentSchemas.report.parse(made)).toMatchObject({
    build: "90001",
    mounts: ["citadel/addons", "citadel", "core"],
    mods: [{ name: "Made by <user>", files: ["addons/pak01_dir.vpk"] }, { name: "Bar" }],
    crash: { text: expect.stringContaining("file://{resources}/layout/bar.xml"), suspects: [{ name: "Bar" }] },
    notes: [{ message: expect.stringMatching(/^<game>.game.citadel.addons/) }],
  });
  const text = JSON.stringify(made).toLowerCase();
  expect(personal.filter((it) => text.includes(it.toLowerCase()))).toEqual([]);
  // The status, which stays on this computer, is the control.
  expect(JSON.stringify(await status(options))).toContain("Jane Q Smith");
});
