import { readFileSync } from "node:fs";
import { decodeText } from "@modmend/binary";
import { compileFiles } from "@modmend/fixtures";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { authorSources, corpusFolder, historyBuild, readFolder, snapshot } from "@modmend/fixtures/node";
import { parseKv3Text } from "@modmend/kv3";
import { readTokenFile } from "@modmend/localization";
import { equalLayouts } from "@modmend/resource/internal";
import { parseLayoutXml } from "@modmend/resource/panorama";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";

const [TABLE, LAYOUT, STYLE] = ["scripts/tuning.vdata", "panorama/layout/hud.xml", "panorama/styles/hud.css"];
const TOKENS = "resource/localization/citadel_main/citadel_main_english.txt";
/** Each file has a value that is only the game's to change, and one that the author changes. */
const filesWith = (game, shared) => ({
  [TABLE]: `{\r\n  row = { // mine\r\n    hp = ${game}\r\n    speed = ${shared}\r\n  }\r\n}\r\n`,
  [LAYOUT]: `<root>\n <!-- mine -->\n <Hud>\n  <Panel id="A" a="${game}" b="${shared}" />\n </Hud>\n</root>\n`,
  [STYLE]: `/* mine */\n#A {\n  a: ${game};\n  b: ${shared};\n}\n`,
  [TOKENS]: `"lang" {\n"Tokens" {\n// mine\n"a" "${game}"\n"b" "${shared}"\n"c" "c"\n"d" "d"\n}\n}\n`,
});
const gameOf = (build, { [TOKENS]: text, ...packed }) => ({
  build,
  packed: compileFiles(packed),
  loose: { [TOKENS]: text },
});

/** An author who made their files from the first build, with the game now at the second. */
async function afterPatch(today, own = filesWith(1, 5)) {
  const shop = await workshop(gameOf("9001", filesWith(1, 1)));
  for (const [path, text] of Object.entries(own)) shop.save(`src/${path}`, text);
  await shop.json("diff", shop.at("src"));
  await shop.install.patch(gameOf("9002", today));
  const texts = () =>
    Object.fromEntries(Object.keys(own).map((path) => [path, readFileSync(shop.at("src", path), "utf8")]));
  return { ...shop, texts, rebase: (...flags) => shop.json("rebase", shop.at("src"), "--base", "9001", ...flags) };
}

test("edits only the game's values, shows the diff, and has nothing to do the second time", async () => {
  const { rebase, texts, run, at } = await afterPatch(filesWith(2, 1));
  const dry = await run("rebase", at("src"), "--base", "9001", "--dry-run");
  expect([dry.code, texts()]).toEqual([0, filesWith(1, 5)]);
  expect(dry.stdout).toContain("-    hp = 1\n+    hp = 2\n");
  await run("export", at("src"), "--base", "9001", "--source", at("copy"));
  expect(readFileSync(at("copy", TABLE), "utf8")).toBe(filesWith(2, 5)[TABLE]);
  expect([(await rebase()).json.outcome, texts()]).toEqual(["rebased", filesWith(2, 5)]);
  expect([(await rebase()).json.outcome, texts()]).toEqual(["upToDate", filesWith(2, 5)]);
});

test("a value that both sides changed stops it with both, until one is chosen", async () => {
  const { rebase, texts } = await afterPatch(filesWith(2, 3));
  const { code, json } = await rebase();
  expect([code, texts()]).toEqual([3, filesWith(1, 5)]);
  const values = json.review.map(({ options }) => options.map(({ label }) => label.replace(/\D/g, "")).join());
  expect(values).toEqual(["5,3", "5,3", "5,3", "5,3"]);
  await rebase(...json.review.flatMap(({ key }) => ["--choose", `${key}=vanilla`]));
  expect(texts()).toEqual(filesWith(2, 3));

  const other = await afterPatch(filesWith(2, 3));
  await other.rebase("--yes");
  expect(other.texts()).toEqual(filesWith(2, 5));
});

test("an edit to something that the game has removed is never dropped unasked", async () => {
  const gone = { [TABLE]: "{ row = { hp = 2 } }", [LAYOUT]: '<root><Hud><Label id="B" /></Hud></root>' };
  const { rebase, texts } = await afterPatch({ ...filesWith(2, 1), ...gone });
  expect((await rebase()).json.review.map(({ resource }) => resource)).toEqual([
    `${TABLE}_c`,
    "panorama/layout/hud.vxml_c",
  ]);
  const { code, json } = await rebase("--yes");
  expect([code, json.review.length, texts()]).toEqual([3, 1, filesWith(1, 5)]);
  await rebase("--yes", "--choose", `${json.review[0].key}=replay`);
  expect([texts()[TABLE], texts()[LAYOUT].includes('id="A"')]).toEqual([filesWith(2, 5)[TABLE], false]);
});

test("one source that does not compile leaves every file as it was", async () => {
  const own = { ...filesWith(1, 5), [STYLE]: "#A {" };
  const { rebase, texts } = await afterPatch(filesWith(2, 1), own);
  expect([(await rebase()).code, texts()]).toEqual([2, own]);
});

test("a token file in a code page stops it, and says so", async () => {
  const { rebase, save } = await afterPatch(filesWith(2, 1));
  save(`src/${TOKENS}`, Buffer.from(filesWith(1, "café")[TOKENS], "latin1"));
  expect((await rebase("--yes")).json.faults).toMatchObject([{ file: TOKENS, line: 5, code: "not-unicode" }]);
});

test("changes lists what both sides changed first, then the rest of what the mod edits", async () => {
  const { json, at } = await afterPatch(filesWith(2, 3));
  const { files } = (await json("changes", at("src"), "--since", "9001", "--base", "9001")).json;
  const lines = files.flatMap(({ changes }) =>
    changes.map((it) => [it.path, it.bearing, it.gameValue, it.modValue ?? it.oldValue].join(" ")),
  );
  expect(lines).toEqual([
    "#A [b] both 3 5",
    "#A [a] row 2 1",
    "#A [b] both 3 5",
    "#A [a] row 2 1",
    "b both 3 5",
    "a file 2 1",
    "row.speed both 3 5",
    "row.hp row 2 1",
  ]);
  expect((await json("changes", at("src"), "--since", "9002")).json.files).toEqual([]);
  expect((await json("changes", at("src"), "--since", "8000")).json.unknown).toEqual([`${TABLE}_c`]);
  expect((await json("changes", at("src"), "--since", "9003")).json.error.code).toBe("invalid-build");
});

test("a colour that both sides changed is one conflict, although each changed another part", async () => {
  const table = (colour) => ({ [TABLE]: `{ row = { tint = [ ${colour} ] } }` });
  const { json, save, at, install } = await workshop({ build: "9001", packed: compileFiles(table("1, 2, 3")) });
  save(`src/${TABLE}`, table("9, 2, 3")[TABLE]);
  await json("diff", at("src"));
  await install.patch({ build: "9002", packed: compileFiles(table("1, 2, 7")) });
  expect((await json("rebase", at("src"), "--base", "9001")).json.review).toMatchObject([
    { key: `conflict:${TABLE}_c:row.tint` },
  ]);
  const { files } = (await json("changes", at("src"), "--since", "9001", "--base", "9001")).json;
  expect(files[0].changes).toMatchObject([{ bearing: "both" }]);
});

describe.skipIf(!hasCorpus())("real updates", () => {
  async function before(name, build, only) {
    const shop = await workshop(historyBuild(build, { only }));
    const update = { before: authorSources(name, "before"), after: authorSources(name, "after") };
    for (const [path, bytes] of Object.entries(update.before)) shop.save(`src/${path}`, bytes);
    return { ...shop, ...update, now: () => readFolder(shop.at("src")) };
  }
  const linesOf = ({ json }, path) => json.files.filter((it) => it.path === path).map((it) => it.added + it.removed);

  test("hud-timer gets its author's own layout, in the game's 16 lines", async () => {
    const { json, at, now, after } = await before("hud-timer", 6039, /layout\/hud\.xml/);
    expect(linesOf(await json("rebase", at("src")), LAYOUT)).toEqual([16]);
    expect(equalLayouts(parseLayoutXml(now()[LAYOUT]), parseLayoutXml(after[LAYOUT]))).toBe(true);
    expect((await json("rebase", at("src"))).json.outcome).toBe("upToDate");
  });

  test("custom-heroes gets its author's own table, in the game's 1,514 lines, and its clones follow their donors", async () => {
    const HEROES = "scripts/heroes.vdata";
    const { json, at, now, before: old, after } = await before("custom-heroes", 6387, /heroes\.vdata/);
    const { files } = (await json("changes", at("src"), "--since", "6359")).json;
    expect(files[0].changes).toContainEqual(
      expect.objectContaining({ path: "hero_werewolf.m_mapStartingStats.EMaxHealth", bearing: "donor" }),
    );
    expect(linesOf(await json("rebase", at("src")), HEROES)).toEqual([1514]);
    const rebased = now();
    expect(decodeText(rebased[HEROES]).text === decodeText(after[HEROES]).text).toBe(true);
    const health = (folder) =>
      Object.keys(old)
        .filter((path) => path.endsWith("_inc"))
        .flatMap((path) => {
          const row = parseKv3Text(folder[path]).object().values().at(-1);
          const places = [
            ["m_mapStartingStats", "EMaxHealth"],
            ["m_mapStandardLevelUpUpgrades", "MODIFIER_VALUE_BASE_HEALTH_FROM_LEVEL"],
          ];
          return places.map((place) => `${path} ${place[1]} ${row.getIn(place).value}`);
        });
    expect(health(rebased)).toEqual(expect.arrayContaining(health(after).filter((it) => !health(old).includes(it))));
    expect((await json("rebase", at("src"))).json.outcome).toBe("upToDate");
  });

  test("turkish's work list has the tokens that its author translated again", async () => {
    const { json, at, before: old, after } = await before("turkish", 5106, /_(english|turkish)\.txt/);
    const [then, now] = [5085, 5106].map((build) => historyBuild(build, { only: /_english\.txt/ }).loose);
    const tokensOf = (bytes) => new Map(readTokenFile(bytes).tokens.map(({ key, value }) => [key, value]));
    const changed = (a, b) =>
      [...tokensOf(b)]
        .filter(([key, value], _, __, was = a.get(key)) => was !== undefined && was !== value)
        .map(([key]) => key);
    const again = Object.keys(old).flatMap((path) => {
      const english = path.replace("turkish", "english");
      const reworded = changed(tokensOf(then[english]), now[english]);
      return changed(tokensOf(old[path]), after[path]).filter((key) => reworded.includes(key));
    });
    const { files, unknown } = (await json("changes", at("src"), "--since", "5085")).json;
    const work = files.filter(({ isTranslated }) => isTranslated).flatMap(({ changes }) => changes);
    expect([again.length, unknown]).toEqual([23, []]);
    expect(work.filter(({ kind }) => kind === "changed").map(({ path }) => path)).toEqual(
      expect.arrayContaining(again),
    );
    expect(new Set(work.map(({ kind }) => kind))).toEqual(new Set(["changed", "added", "removed"]));
  });

  test("a sheet that imports its author's copy of the game's keeps the import, and the copy is rebased", async () => {
    const { json, at, save } = await workshop(snapshot(6405, { only: /styles\/hud\.css/ }));
    for (const [path, bytes] of Object.entries(corpusFolder("deadlock/loose/hantu-hud"))) {
      if (path.endsWith("/hud.vcss_c")) save(`mod/${path}`, bytes);
    }
    await json("unpack", at("mod"), "--text", "--out", at("src"));
    const rebased = async () => (await json("rebase", at("src"), "--yes")).json.files.map(({ path }) => path);
    expect([await rebased(), await rebased()]).toEqual([["panorama/styles/base/hud.css"], []]);
  });
});
