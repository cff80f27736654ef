import fs, { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { encodeUtf8, memoryFiles } from "@modmend/binary";
import fc from "fast-check";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { gameWith, jsonHistory, print, TABLE } from "../test/trees.js";
import { openLocalHistory } from "./index.js";

let folder;
let faults;
let adapter;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-history-"));
  faults = [];
  adapter = { ...jsonHistory, snapshot: vi.fn(jsonHistory.snapshot) };
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = (at = folder, deferred = [adapter]) =>
  openLocalHistory(at, { bundled: false, deferred, onFault: (fault) => faults.push(fault.outcome) });
const see = (build, tree, options?) => open().observe(gameWith(tree), `${build}`, [adapter], options);
const builds = async () => (await open().series(TABLE))?.versions.map(({ build }) => Number(build));
const names = () => readdirSync(join(folder, "series")).sort();
const kinds = () => names().map(extname);
const stored = (extension) =>
  join(
    folder,
    "series",
    names().find((name) => name.endsWith(extension)),
  );

test("a deferred file is recorded and listed without being hashed, and reading it writes nothing", async () => {
  expect(await see(10, { v: 1 })).toEqual({ resources: [TABLE], versions: 1, unreadable: [] });
  expect(await open().list()).toEqual([{ resource: TABLE, versions: [{ build: "10", source: "observed" }] }]);
  expect(adapter.snapshot).not.toHaveBeenCalled();

  const stamp = open().stamp(TABLE);
  expect((await open().series(TABLE)).versions[0].fingerprint.digest).toBe(print({ v: 1 }).digest);
  expect([kinds(), open().stamp(TABLE)]).toEqual([[".pending"], stamp]);
  expect(stamp).not.toBe("");
});

test("only the newest version is kept as a copy", async () => {
  for (const v of [10, 11, 12]) await see(v, { v });
  expect([await builds(), kinds()]).toEqual([
    [10, 11, 12],
    [".mmfp", ".pending"],
  ]);
});

test("compacting frees the copies and changes no answer, and the game is not copied again", async () => {
  await see(10, { v: 1 });
  await see(11, { v: 2 });
  const { digest } = await open().series(TABLE);
  await open().compact();
  await see(12, { v: 2 });
  expect([(await open().series(TABLE)).digest, kinds()]).toEqual([digest, [".mmfp"]]);
});

test("whatever happens to an install, deferring gives the history that hashing at once does", async () => {
  const content = fc.constantFrom('{"v":1}', '{ "v": 1 }', '{"v":2}', '{"v":3}', "damaged");
  const event = fc.record({ content, imported: fc.nat(5).map((n) => n === 0), after: fc.nat(3) });
  const check = async (events) => {
    const [lazy, eager] = [mkdtempSync(join(folder, "lazy")), mkdtempSync(join(folder, "eager"))];
    await open(lazy).observe(gameWith({ v: 0 }), "1", [adapter]);
    await open(eager, []).observe(gameWith({ v: 0 }), "1", [adapter]);
    for (const [index, { content, imported, after }] of events.entries()) {
      const files = memoryFiles({ [TABLE]: encodeUtf8(content) });
      for (const history of [open(lazy), open(eager, [])])
        await history.observe(files, `${index + 2}`, [adapter], { imported });
      if (after === 0) await open(lazy).compact();
      if (after === 1) rmSync(join(lazy, "stamps.json"));
      expect((await open(lazy).series(TABLE)).digest).toBe((await open(eager, []).series(TABLE)).digest);
      expect(await open(lazy).list()).toEqual(await open(eager, []).list());
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(event, { maxLength: 6 }), check), { seed: 1, numRuns: 40 });
});

test("an import that returns to content from before the copy is kept, and so is the game's return to the copy's", async () => {
  await see(10, { v: 1 });
  await see(11, { v: 2 });
  await see(12, { v: 1 }, { imported: true });
  expect(await builds()).toEqual([10, 11, 12]);
  await see(13, { v: 2 });
  expect(await builds()).toEqual([10, 11, 12, 13]);
});

test("importing the version that is kept as a copy adds nothing", async () => {
  await see(10, { v: 1 });
  expect((await see(10, { v: 1 }, { imported: true })).versions).toBe(0);
});

test("a copy that is seen again in an earlier build dates from that build", async () => {
  await see(11, { v: 1 });
  rmSync(join(folder, "stamps.json"));
  await see(10, { v: 1 });
  expect(await builds()).toEqual([10]);
});

test("a copy counts towards the 64 snapshots, and a pinned one outlives them", async () => {
  await see(1, { v: 1 });
  await open().pin([{ mod: "mod", resource: TABLE, builds: ["1", "2"] }]);
  for (let v = 2; v <= 70; v++) await see(v, { v });
  const kept = [1, 2, ...Array.from({ length: 64 }, (_, index) => 7 + index)];
  expect(await builds()).toEqual(kept);
  expect((await open().list())[0].versions).toHaveLength(kept.length);
});

test("a copy that a virus scanner holds for a moment does not stop the recording", async () => {
  await see(10, { v: 1 });
  const remove = vi.spyOn(fs, "rmSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("locked"), { code: "EBUSY" });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    remove.mockRestore();
    syncBuiltinESMExports();
  });
  await see(11, { v: 2 });
  expect([await builds(), remove.mock.calls.length]).toEqual([[10, 11], 2]);
});

test("a corrupt copy is set aside and made again", async () => {
  await see(10, { v: 1 });
  writeFileSync(stored(".pending"), readFileSync(stored(".pending")).with(-2, 0x32));
  await see(11, { v: 1 });
  expect([await builds(), faults]).toEqual([[11], ["set-aside"]]);
});

test.each([".pending", ".mmfp"])("beside a %s file from a newer modmend, nothing is overwritten", async (extension) => {
  await see(10, { v: 1 });
  await see(11, { v: 2 });
  writeFileSync(stored(extension), readFileSync(stored(extension)).with(4, 3));
  const contents = () => names().map((name) => readFileSync(join(folder, "series", name)));
  const before = contents();
  expect((await see(12, { v: 3 })).versions).toBe(0);
  await open().compact();
  expect([contents(), faults]).toEqual([before, ["newer", "newer"]]);
});

test("the stored sample opens", async () => {
  cpSync(new URL("../../samples/pending-2", import.meta.url), folder, { recursive: true });
  const [version] = (await open().series(TABLE)).versions;
  expect([version.build, version.fingerprint.digest]).toEqual(["3", print({ list: [2 / 9] }).digest]);
});
