import { readFileSync } from "node:fs";
import { compileFiles } from "@modmend/fixtures";
import { withZstd } from "@modmend/fixtures/kv3";
import { encodeKv3 } from "@modmend/kv3";
import { readTokenFile } from "@modmend/localization";
import { createResource, readResource, writeResource } from "@modmend/resource";
import { printLayoutXml, readLayout, readStyle } from "@modmend/resource/panorama";
import { expect, test } from "vitest";
import { launch } from "../launch/index.js";
import { folderContent, overlayFile, overlayPath, setUpGame, tableJson } from "../test/player.js";
import { check, fix, status, uninstall } from "./index.js";

const HEROES = "scripts/heroes.vdata_c";
const TEXT = "resource/localization/citadel_main/citadel_main_english.txt";
const READERS = {
  [HEROES]: tableJson,
  "soundevents/hero.vsndevts_c": tableJson,
  "panorama/layout/hud.vxml_c": (bytes) => printLayoutXml(readLayout(readResource(bytes))),
  "panorama/styles/hud.vcss_c": (bytes) => readStyle(readResource(bytes)).replace(/\s/g, ""),
  [TEXT]: (bytes) => readTokenFile(bytes).tokens.map(({ key, value }) => [key, value]),
};

/** Every patch adds an entry to each file, and changes an older one. An author changes only entry 0. */
function filesAt(patch, edit = 0) {
  const entries = (print) =>
    Array.from({ length: 6 + patch }, (_, n) => print(n, n === 0 ? 1 + edit : n <= patch ? 100 + n : n)).join("\n");
  return compileFiles({
    "scripts/heroes.vdata": `{ ${entries((n, value) => `hero_${n} = { m_HeroID = ${n} m_nHealth = ${value} }`)} }`,
    "soundevents/hero.vsndevts": `{ ${entries((n, value) => `Step${n} = { volume = ${value} }`)} }`,
    "panorama/layout/hud.xml": `<root><Panel>${entries((n, value) => `<Label id="L${n}" text="${value}"/>`)}</Panel></root>`,
    "panorama/styles/hud.css": entries((n, value) => `#L${n} { width: ${value}px; }`),
    [TEXT]: `"lang" { "Language" "english" "Tokens" {\n${entries((n, value) => `"t${n}" "${value}"`)}\n} }`,
  });
}

function gameAt(patch) {
  const { [TEXT]: text, ...packed } = filesAt(patch);
  return {
    build: String(91000 + patch),
    packed: { ...packed, [HEROES]: withZstd(packed[HEROES]) },
    loose: { [TEXT]: text },
  };
}

const inVersion = (version) => (bytes) => {
  const content = encodeKv3(readResource(bytes).kv3("DATA"), { version });
  return writeResource(createResource({ version: 0, blocks: [{ kind: "DATA", content }] }));
};

test.each([
  ["v4", 1, inVersion(4)],
  ["v5 with LZ4", 2, inVersion(5)],
  ["v5 with Zstandard", 3, withZstd],
])("a mod with a table in %s, made on patch %i, follows every later patch", async (_, madeOn, store) => {
  const { install, options } = await setUpGame(gameAt(0));
  for (let patch = 1; patch <= 5; patch++) {
    await check(options);
    await install.patch(gameAt(patch));
  }
  const mod = { ...filesAt(madeOn, 7) };
  await install.addMod(1, { ...mod, [HEROES]: store(mod[HEROES]) });
  const expectOverlayOf = async (patch) => {
    for (const [path, read] of Object.entries(READERS)) {
      const wanted = read(filesAt(patch, 7)[path]);
      expect([read(mod[path]), read(filesAt(patch)[path])], path).not.toContainEqual(wanted);
      expect(read(await overlayFile(install, path)), path).toEqual(wanted);
    }
    expect([(await check(options)).mods[0].status, (await status(options)).mount]).toEqual(["fixed", "first"]);
  };

  const [found] = (await check(options)).mods;
  expect(found.status).toBe("fixable");
  expect(found.baselines).toMatchObject(Array(5).fill({ state: "matched", builds: [String(91000 + madeOn)] }));
  expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", review: [] });
  await expectOverlayOf(5);

  await install.patch(gameAt(6));
  await launch({ ...options, command: [process.execPath, "-e", ""] });
  await expectOverlayOf(6);

  const overlay = readFileSync(overlayPath(install));
  await uninstall(options);
  expect(Object.keys(folderContent(install.citadel))).not.toContain("modmend");
  await fix({ ...options, all: true });
  expect(readFileSync(overlayPath(install)).equals(overlay)).toBe(true);
});
