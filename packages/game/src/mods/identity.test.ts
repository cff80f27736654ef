import { memoryFiles } from "@modmend/binary";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { writeVpk } from "@modmend/vpk";
import { expect, test } from "vitest";
import { archiveIdentity, openArchive, readEmbeddedInfo, scanMods } from "../index.js";
import { scratchInstall } from "../test/scratch.js";

const files = (texts) =>
  memoryFiles(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])));

test("identity follows paths and content", async () => {
  const sets = [
    { a: "1", b: "2" },
    { b: "2", a: "1" },
    { a: "1", b: "3" },
    { a: "1", c: "2" },
  ];
  const [first, ...rest] = await Promise.all(sets.map((set) => archiveIdentity(files(set))));
  expect(rest.map((identity) => identity === first)).toEqual([true, false, false]);
});

test.skipIf(!hasCorpus())("a real mod keeps its identity when a manager repacks and disables it", async () => {
  const original = readCorpus("deadlock/mods/crit-sound/pak18_dir.vpk");
  const open = (name, bytes) => {
    const { install, machine } = scratchInstall({ files: { [`addons/${name}`]: bytes } });
    return openArchive(scanMods(install, { machine }).archives[0]);
  };
  const archive = await open("pak18_dir.vpk", original);
  const entries = await Promise.all(archive.paths().map(async (path) => [path, await archive.read(path)]));
  const repacked = await open(
    "x.vpk.disabled",
    await writeVpk([...entries, ["modinfo.json", Buffer.from('{"title":"Crit"}')]]),
  );
  expect(await archiveIdentity(repacked)).toBe(await archiveIdentity(archive));
  expect((await readEmbeddedInfo(repacked)).title).toBe("Crit");
});

test.each([
  [{ "addoninfo.txt": '\uFEFF"AddonInfo" { AddonTitle "A \\"B\\"" addonauthor C }' }, { title: 'A "B"', author: "C" }],
  [{ "addoninfo.txt": 'x { addontitle "A\\" }' }, { title: "A\\" }],
  [
    { "modinfo.json": '{"title":"M","kind":"merge"}', "addoninfo.txt": "addontitle A" },
    { title: "M", merged: true },
  ],
  [
    { "modinfo.json": "{", "addoninfo.txt": "{" },
    { title: undefined, merged: false },
  ],
])("embedded title %#", async (texts, expected) => {
  expect(await readEmbeddedInfo(files(texts))).toMatchObject(expected);
});
