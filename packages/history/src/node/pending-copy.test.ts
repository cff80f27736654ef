import fs, { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { FormatError } from "@modmend/binary";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { gameWith, jsonHistory, print, TABLE } from "../test/trees.js";
import { openLocalHistory } from "./index.js";

/** What the sample's copy holds. It was seen in build 3. */
const COPIED = { list: [2 / 9] };

let folder;
let faults;
let adapter;
const addSample = (name) => cpSync(new URL(`../../samples/${name}`, import.meta.url), folder, { recursive: true });
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-history-"));
  faults = [];
  adapter = { ...jsonHistory, snapshot: vi.fn(jsonHistory.snapshot) };
  addSample("pending-2");
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = (adapters = [adapter]) =>
  openLocalHistory(folder, { bundled: false, adapters, onFault: (fault) => faults.push(fault.outcome) });
const see = (build, tree, options?) => open().observe(gameWith(tree), `${build}`, [jsonHistory], options);
const builds = async (history = open()) => (await history.series(TABLE))?.versions.map(({ build }) => Number(build));
const names = () => readdirSync(join(folder, "series")).sort();
const kinds = () => names().map(extname);
const stored = (extension) => join(folder, "series", names().find((name) => name.endsWith(extension)) ?? "");

/** Fails the first rename or removal of a stored file. */
function failOnce(method, code) {
  const real = fs[method];
  let hasFailed = false;
  const spy = vi.spyOn(fs, method).mockImplementation((...given) => {
    if (hasFailed || !given.some((it) => /\.(?:mmfp|pending)$/.test(it))) return real(...given);
    hasFailed = true;
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test("the stored sample opens, is listed without being hashed, and reading it writes nothing", async () => {
  expect(await open().list()).toEqual([{ resource: TABLE, versions: [{ build: "3", source: "observed" }] }]);
  const stamp = open().stamp(TABLE);
  expect(adapter.snapshot).not.toHaveBeenCalled();

  const [version] = (await open().series(TABLE)).versions;
  expect([version.build, version.fingerprint.digest]).toEqual(["3", print(COPIED).digest]);
  expect([kinds(), open().stamp(TABLE)]).toEqual([[".pending"], stamp]);
  expect(stamp).not.toBe("");
});

test.each([
  ["the same content", 4, COPIED, 0, [1, 2, 3]],
  ["other content", 4, { v: 1 }, 1, [1, 2, 3, 4]],
  ["the content from before the copy", 4, { model: "new", ...COPIED }, 0, [1, 2, 3, 4]],
])("recording %s moves the copy into its series", async (_, build, tree, added, expected) => {
  addSample("store-2");
  expect((await open().list())[0].versions.map(({ build }) => build)).toEqual(["1", "2", "3"]);
  expect((await see(build, tree)).versions).toBe(added);
  expect([await builds(open([])), kinds()]).toEqual([expected, [".mmfp"]]);
});

test("a copy that is seen again in an earlier build dates from that build", async () => {
  await see(2, COPIED);
  expect(await builds()).toEqual([2]);
});

test.each(["renameSync", "rmSync"])("a migration that stops at %s loses nothing, and is finished later", async (at) => {
  failOnce(at, "EIO");
  await expect(see(4, { v: 1 })).rejects.toThrow("EIO");
  expect([(await builds())[0], kinds().includes(".pending")]).toEqual([3, true]);
  await see(4, { v: 1 });
  expect([await builds(), kinds()]).toEqual([[3, 4], [".mmfp"]]);
});

test("a copy that a virus scanner holds for a moment does not stop the recording", async () => {
  failOnce("rmSync", "EBUSY");
  await see(4, { v: 2 });
  expect([await builds(), kinds()]).toEqual([[3, 4], [".mmfp"]]);
});

test("a copy that no adapter tracks is kept for one that does", async () => {
  await open([]).observe(gameWith({ v: 1 }), "4", [jsonHistory]);
  expect([await builds(open([])), await builds()]).toEqual([[4], [3, 4]]);
});

test("a copy of a file that the game shipped unreadable is no version", async () => {
  adapter.snapshot.mockImplementation(() => {
    throw new FormatError("not-json", { reason: "it is not JSON" });
  });
  await see(4, { v: 1 });
  expect([await builds(), kinds(), faults]).toEqual([[4], [".mmfp"], []]);
});

test("a corrupt copy is set aside", async () => {
  writeFileSync(stored(".pending"), readFileSync(stored(".pending")).with(-2, 0x32));
  await see(11, { v: 1 });
  expect([await builds(), faults]).toEqual([[11], ["set-aside"]]);
});

test.each([".pending", ".mmfp"])("beside a %s file from a newer modmend, nothing is overwritten", async (extension) => {
  addSample("store-2");
  writeFileSync(stored(extension), readFileSync(stored(extension)).with(4, 3));
  const contents = () => names().map((name) => readFileSync(join(folder, "series", name)));
  const before = contents();
  expect((await see(12, { v: 3 })).versions).toBe(0);
  expect([contents(), faults]).toEqual([before, ["newer"]]);
});
