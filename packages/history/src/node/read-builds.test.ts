import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { afterEach, beforeEach, expect, test } from "vitest";
import { printSpan } from "../span.js";
import { gameWith, jsonHistory, print, TABLE } from "../test/trees.js";
import { openLocalHistory } from "./index.js";
import { readBuilds } from "./read-builds.js";

let root;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "modmend-import-"));
});
afterEach(() => rmSync(root, { recursive: true, force: true }));

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, "source", name)), { recursive: true });
    writeFileSync(join(root, "source", name), content);
  }
}

async function imported(options?) {
  const history = openLocalHistory(join(root, "store"), { bundled: false });
  const recorded = await history.import(join(root, "source"), [jsonHistory], options);
  const versions = (await history.series(TABLE))?.versions.map((it) => [printSpan(it), it.fingerprint.digest]);
  return { recorded, versions };
}

const version = (build, tree) => [build, print(tree).digest];

test("a folder of builds: unpacked in any layout, archived, or still packed", async () => {
  write({
    "old/game/citadel/steam.inf": "\uFEFFClientVersion=900\r\n",
    "old/game/citadel/pak01_dir/Scripts/Table.json": '{"v":1}',
    "1000/scripts/table.json_c": '{"v":2}',
    "1001/scripts/table.json": '{ "v": 2 }',
    "snapshot.tar.gz": gzipSync(
      createTar([
        { name: "top/steam.inf", data: "ClientVersion=1100" },
        { name: "top/scripts/table.json", data: '{"v":3}' },
      ]),
    ),
    "install/citadel/steam.inf": "ClientVersion=1200",
    "install/citadel/pak01_dir.vpk": "",
    "notes/readme.json": "{}",
  });
  const { recorded, versions } = await imported({ openPacked: async () => gameWith({ v: 4 }) });
  expect(versions).toEqual([
    version("900", { v: 1 }),
    version("1000-1001", { v: 2 }),
    version("1100", { v: 3 }),
    version("1200", { v: 4 }),
  ]);
  expect(recorded).toEqual({ resources: [TABLE], versions: 4, unreadable: [] });
  expect((await imported()).recorded.versions).toBe(0);
});

test("damaged archives and files are named, and the rest is imported", async () => {
  write({ "1.tar.gz": "junk", "2/scripts/table.json": "?", "3/scripts/table.json": "{}" });
  const { recorded, versions } = await imported();
  expect(versions).toEqual([version("3", {})]);
  expect(recorded.unreadable.map(({ file }) => file)).toEqual([
    join(root, "source", "1.tar.gz"),
    "build 2 > scripts/table.json",
  ]);
});

test("imported versions are exempt from the limit", async () => {
  write(Object.fromEntries(Array.from({ length: 70 }, (_, v) => [`${v}/scripts/table.json`, `{"v":${v}}`])));
  expect((await imported()).versions).toHaveLength(70);
});

test("a path with no builds says what is expected", async () => {
  await expect(imported()).rejects.toMatchObject({ code: "no-builds" });
  write({ "readme.txt": "" });
  await expect(imported()).rejects.toThrow("a clone of GameTracking-Deadlock");
});

test("a git clone gives every version and how long it stayed, whatever its working tree holds", async () => {
  const table = "game/citadel/pak01_dir/scripts/table.json";
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", ["-C", join(root, "source"), ...identity, ...args], { stdio: "pipe" });
  const large = { v: 4, text: "x".repeat(300_000) };
  const commits = [
    { [table]: '{"v":1}' },
    { "game/citadel/steam.inf": "ClientVersion=10" },
    { "game/citadel/steam.inf": "ClientVersion=11", "game/core/other.json": "{}" },
    { "game/citadel/steam.inf": "ClientVersion=12", [table]: '{"v":2}' },
    { [table]: '{"v":3}' },
    { "game/citadel/steam.inf": "ClientVersion=13", [table]: JSON.stringify(large) },
    { "game/citadel/steam.inf": "ClientVersion=20", [table]: '{"v":5}' },
    { "game/citadel/steam.inf": "ClientVersion=13", [table]: JSON.stringify(large) },
    { "game/citadel/steam.inf": "ClientVersion=25", "game/core/pak01_dir/scripts/table.json": '{"hidden":1}' },
  ];
  for (const files of commits) {
    write(files);
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Update"]]) git(...args);
  }
  write({ [table]: '{"uncommitted":1}' });
  const { recorded, versions } = await imported();
  expect(versions).toEqual([
    version("10-11", { v: 1 }),
    version("12", { v: 2 }),
    version("12", { v: 3 }),
    version("13-19", large),
    version("20", { v: 5 }),
    version("20-25", large),
  ]);
  expect(recorded.resources).toEqual([TABLE, "other.json_c"].sort());
  const firsts = [];
  for await (const it of readBuilds(join(root, "source"), [jsonHistory])) firsts.push(it.versions[0].isFirst);
  expect(firsts).toEqual([true, undefined]);
});

test("a broken clone is reported with git's own words", async () => {
  write({ ".git": "gitdir: missing" });
  await expect(imported()).rejects.toMatchObject({ code: "git-failed" });
});
