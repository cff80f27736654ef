import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packMod } from "@modmend/fixtures";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { rarOf, zipOf } from "@modmend/fixtures/downloads";
import { withDownload } from "@modmend/toolkit/node";
import { expect, test } from "vitest";
import { scratchFolder } from "../test/sample.js";
import { sevenZipOf } from "../test/seven-zip.js";
import { extractor } from "./index.js";

const SOUND = "sounds/a.vsnd_c";
const vpkOf = (level) => packMod({ [SOUND]: new Uint8Array(300).fill(level) });
const REAL_RAR = "deadlock/mods/sinner-light-fix/Sinner Light Fix Mod.rar";

/** Opens an archive, and checks that nothing is left behind, whatever comes of it. */
async function opened(archive, use = ({ damaged }) => damaged) {
  const folder = scratchFolder();
  const temporaryFolder = join(folder, "temporary");
  mkdirSync(temporaryFolder);
  writeFileSync(join(folder, "-мод [1].bin"), archive);
  try {
    return await withDownload(join(folder, "-мод [1].bin"), { extractor, temporaryFolder }, use);
  } finally {
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(["-мод [1].bin", "temporary"]);
  }
}

test("a solid 7z gives each variant its own bytes, among empty files and nested archives", async () => {
  const archive = await sevenZipOf({
    "红/pak01_dir.vpk": await vpkOf(1),
    "Blue/empty.txt": new Uint8Array(),
    "Blue/pak01_dir.vpk": await vpkOf(2),
    "Green.zip": zipOf({ "Inner.rar": rarOf({ "pak01_dir.vpk": await vpkOf(3) }) }),
  });
  const levels = ({ variants }) => Promise.all(variants.map(async (it) => [it.label, (await it.files.read(SOUND))[0]]));
  expect(await opened(archive, levels)).toEqual([
    ["Blue", 2],
    ["Green/Inner", 3],
    ["红", 1],
  ]);
});

test("a damaged member costs only itself", async () => {
  const archive = rarOf({ "a.vpk": await vpkOf(1), "b.vpk": await vpkOf(2) });
  archive[200] ^= 1;
  expect(await opened(archive)).toMatchObject([{ label: "a", error: { code: "damaged-archive" } }]);
});

test.each([
  ["unsafe-path", "rar", async () => rarOf({ "../../a.vpk": await vpkOf(1) })],
  ["unsafe-path", "rar", async () => rarOf({ "/tmp/a.vpk": await vpkOf(1) })],
  ["link", "rar", () => rarOf({ "a.vpk": { link: "hard", to: "b.vpk" } })],
  ["link", "7z", () => sevenZipOf({ "a.vpk": "/elsewhere" })],
  ["encrypted", "7z", async () => sevenZipOf({ "a.vpk": await vpkOf(1) }, "-psecret")],
  ["encrypted", "7z with hidden names", async () => sevenZipOf({ "a.vpk": await vpkOf(1) }, "-psecret", "-mhe")],
  ["truncated", "7z", async () => (await sevenZipOf({ "a.vpk": await vpkOf(1) })).subarray(0, -20)],
  ["truncated", "rar", async () => rarOf({ "a.vpk": await vpkOf(1) }).subarray(0, -100)],
])("%s is the refusal for a %s", async (code, _, make) => {
  await expect(opened(await make())).rejects.toMatchObject({ code });
});

test.skipIf(!hasCorpus())("the real RAR holds the VPK that was published beside it", async () => {
  const copy = ({ variants: [{ parts }] }) => parts[0].source.read(0, parts[0].source.size);
  const bytes = await withDownload(corpusPath(REAL_RAR), { extractor }, copy);
  expect(Buffer.compare(bytes, readCorpus("deadlock/mods/sinner-light-fix/pak26_dir.vpk"))).toBe(0);
});
