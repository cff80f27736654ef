import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { printSpan } from "../span.js";
import { gameWith, jsonHistory, print, TABLE } from "../test/trees.js";
import { openLocalHistory } from "./index.js";

let folder;
let faults;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-history-"));
  faults = [];
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = () => openLocalHistory(folder, { bundled: false, onFault: (fault) => faults.push(fault.outcome) });
const see = (build, tree, options?) => open().observe(gameWith(tree), `${build}`, [jsonHistory], options);
const builds = async () => (await open().series(TABLE))?.versions.map(({ build }) => Number(build));
const seriesFile = () => join(folder, "series", readdirSync(join(folder, "series"))[0]);

test("records each new content under the first build that had it", async () => {
  expect(await see(10, { v: 1 })).toEqual({ resources: [TABLE], versions: 1, unreadable: [] });
  const { digest } = await open().series(TABLE);
  await see(10, { v: 1 });
  expect((await open().series(TABLE)).digest).toBe(digest);
  expect((await see(11, { v: 1 })).versions).toBe(0);
  await see(12, { v: 2 });
  await see(13, { v: 1 });
  await see(20, { v: 1 });
  expect((await open().series(TABLE)).versions.map(printSpan)).toEqual(["10-11", "12", "13,20"]);
});

test("only the resources that the caller accepts are read", async () => {
  const files = memoryFiles({ "other.json_c": encodeUtf8("{}"), [TABLE]: encodeUtf8("{}") });
  const read = vi.spyOn(files, "read");
  await open().observe(files, "11", [jsonHistory], { only: (resource) => resource === TABLE });
  expect(read.mock.calls).toEqual([[TABLE]]);
  expect([open().stamp(TABLE) === "", open().stamp("other.json_c")]).toEqual([false, ""]);
});

test("an open history sees what it and others record later", async () => {
  const history = open();
  await Promise.all([10, 11].map((v) => history.observe(gameWith({ v }), `${v}`, [jsonHistory])));
  expect((await history.series(TABLE)).versions).toHaveLength(2);
  await see(12, { v: 12 });
  expect((await history.series(TABLE)).versions).toHaveLength(3);
});

test("keeps the latest 64 snapshots, those imported or pinned, and every binding", async () => {
  await see(1, { model: "m1" }, { imported: true });
  await open().pin([
    { mod: "bracketed", resource: TABLE, builds: ["3", "4"] },
    { mod: "matched", resource: TABLE, builds: ["8"] },
  ]);
  for (let build = 2; build <= 75; build++) await see(build, { model: `m${build}` });
  const latest = (from) => Array.from({ length: 64 }, (_, index) => from + index);
  expect(await builds()).toEqual([1, 3, 4, 7, 8, 9, ...latest(12)]);
  expect((await open().series(TABLE)).versions[1].fingerprint.digest).toBe(print({ model: "m3" }).digest);
  expect((await open().modelBindings()).bindings).toHaveLength(75);

  await open().pin([], ["bracketed"]);
  await see(76, { model: "m76" });
  expect(await builds()).toEqual([1, 3, 4, ...latest(13)]);
});

test("a damaged game file is named, and the rest is recorded", async () => {
  const files = memoryFiles({ "bad.json_c": encodeUtf8("?"), [TABLE]: encodeUtf8("{}") });
  expect(await open().observe(files, "1", [jsonHistory])).toMatchObject({
    resources: [TABLE],
    unreadable: [{ file: "bad.json_c" }],
  });
});

test("a corrupt series is set aside and rebuilt", async () => {
  await see(10, { v: 1 });
  const spoilt = readFileSync(seriesFile()).subarray(0, -1);
  writeFileSync(seriesFile(), spoilt);
  await see(11, { v: 1 });
  expect([await builds(), faults]).toEqual([[11], ["set-aside"]]);
  const aside = readdirSync(join(folder, "series")).find((name) => name.includes(".corrupt-"));
  expect(readFileSync(join(folder, "series", aside))).toEqual(spoilt);
});

test("corrupt bindings are set aside and rebuilt", async () => {
  await see(10, { model: "m" });
  writeFileSync(join(folder, "bindings.json"), "{");
  await see(10, { model: "m" });
  expect([(await open().modelBindings()).bindings.length, faults]).toEqual([1, ["set-aside"]]);
});

test("files from a newer modmend are never overwritten", async () => {
  await see(10, { v: 1 });
  const newer = readFileSync(seriesFile()).with(4, 3);
  writeFileSync(seriesFile(), newer);
  writeFileSync(join(folder, "bindings.json"), '{"version":2}');
  expect((await see(11, { model: "m" })).versions).toBe(0);
  expect([...readFileSync(seriesFile())]).toEqual([...newer]);
  expect(readFileSync(join(folder, "bindings.json"), "utf8")).toBe('{"version":2}');
  expect(faults).toEqual(["newer", "newer"]);
});

test("merges with the bundle, in build order", async () => {
  const resource = "scripts/modifiers.vdata_c";
  const history = openLocalHistory(folder);
  await history.observe(memoryFiles({ [resource]: encodeUtf8("{}") }), "5045", [
    { ...jsonHistory, extensions: ["vdata_c"], resourceOf: (path) => path },
  ]);
  expect((await history.series(resource)).versions.slice(0, 2).map(({ build }) => build)).toEqual(["5044", "5045"]);
  expect((await history.list()).find((it) => it.resource === resource).versions.slice(0, 2)).toEqual([
    { build: "5044", source: "bundled" },
    { build: "5045", source: "observed" },
  ]);
  expect(await history.enums("6405")).toBeDefined();
});

test.each([1, 2])("the stored sample of version %i opens", async (version) => {
  cpSync(new URL(`../../samples/store-${version}`, import.meta.url), folder, { recursive: true });
  const { versions } = await open().series(TABLE);
  expect(versions.map(({ fingerprint }) => fingerprint.digest)).toEqual([
    print({ model: "old" }).digest,
    print({ model: "new", list: [2 / 9] }).digest,
  ]);
  expect((await open().list())[0].versions).toEqual([
    { build: "1", source: "imported" },
    { build: "2", source: "observed" },
  ]);
  expect((await open().modelBindings()).bindings.map(({ model }) => model)).toEqual(["new", "old"]);
  await open().pin([]);
  expect(faults).toEqual([]);
});
