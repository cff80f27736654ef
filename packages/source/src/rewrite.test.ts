import { decodeText, encodeText, encodeUtf8, memoryFiles } from "@modmend/binary";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { historyBuild } from "@modmend/fixtures/node";
import { layoutRebase } from "@modmend/hud";
import { localizationRebase } from "@modmend/localization";
import { vdataRules } from "@modmend/vdata";
import { applyPatch, diffLines } from "diff";
import { describe, expect, test } from "vitest";
import { formatOf } from "./formats.js";
import { rewriteSource } from "./rewrite.js";
import { targetOf } from "./source-names.js";
import { unifiedDiff } from "./text/unified-diff.js";

const [TABLE, LAYOUT, STYLE] = ["scripts/a.vdata", "panorama/layout/a.xml", "panorama/styles/a.css"];
const TOKENS = "resource/localization/a/a_english.txt";
const kindOf = (path) =>
  [...vdataRules, layoutRebase, localizationRebase].find(({ kind }) => kind?.resourceOf(path))?.kind;
const bytesOf = (content) => (typeof content === "string" ? encodeUtf8(content) : content);
const compile = async (path, content) =>
  (await formatOf(path, targetOf(path), []).compile({ path, bytes: bytesOf(content) }, { files: memoryFiles({}) }))
    .bytes;

async function rewrite(path, before, wanted, more = {}) {
  const files = Object.entries({ [path]: before, ...more }).map(([name, content]) => [name, bytesOf(content)]);
  const target = { path: targetOf(path), bytes: await compile(path, wanted) };
  return rewriteSource(path, target, { files: memoryFiles(Object.fromEntries(files)) }, kindOf(path));
}
const edited = async (...args) => decodeText((await rewrite(...args))[0].bytes).text;

describe("KV3", () => {
  test("keeps comments, order, indentation and spelling", async () => {
    const before = `{
  // Mine
  b = {
    speed = 1 // fast
    tint = [ 1,2,3 ]
    old = {
      /* why */ x = 1
    }
    long = 0.123457
  }
  a = 0x10
}`;
    const wanted = "{ a = 16 b = { speed = 2 fresh = { y = [ 'z' ] } tint = [ 2, 3, 1 ] long = 0.1234567 } }";
    expect(await edited(TABLE, before, wanted)).toBe(`{
  // Mine
  b = {
    speed = 2 // fast
    fresh = {
      y = [
        "z",
      ]
    }
    tint = [ 2,3,1 ]
    /* why */
    long = 0.123457
  }
  a = 0x10
}`);
  });

  test.each([
    ['{ l = [ "a", "c" ] }', '{ l = [ "a", "b", "c", "d" ] }'],
    ['{ l = [ "a", "b", "c", ] }', '{ l = [ "c", ] }'],
    ['{\n\tl = [\n\t\t"a" // last\n\t]\n}', '{\n\tl = [\n\t\t"z",\n\t\t"a", // last\n\t\t"b"\n\t]\n}'],
    ["{\n\tl = [  ]\n}", '{\n\tl = [\n\t\t"a",\n\t]\n}'],
    ["{ a = 1.500000 b = 7 }", "{ a = 2.250000 b = 8 }"],
    ["{\n\ta =\n\t{\n\t}\n}", "{\n\ta =\n\t{\n\t\tb = subclass:\n\t\t{\n\t\t\tc = 1\n\t\t}\n\t}\n}"],
  ])("turns %j into %j", async (before, after) => {
    expect((await edited(TABLE, before, after)).replace(/ +$/gm, "")).toBe(after);
  });

  test("edits each row in the file that holds it, and leaves a row to its parent", async () => {
    const main = '{\n\t_include = [ "scripts/b.vdata_inc" ]\n\tbase = { hp = 1 speed = 1 }\n}';
    const own = '{ mine = { _base = "base" speed = 5 } }';
    const wanted = (speed) =>
      `{ base = { hp = 2 speed = 1 } fresh = 1 mine = { _base = "base" hp = 1 speed = ${speed} } }`;
    const run = async (speed) =>
      (await rewrite(TABLE, main, wanted(speed), { "scripts/b.vdata_inc": own })).map(
        ({ bytes }) => decodeText(bytes).text,
      );
    expect(await run(5)).toEqual([main.replace("hp = 1 speed = 1 }", "hp = 2 speed = 1 }\n\tfresh = 1")]);
    expect((await run(6))[1]).toBe(own.replace("5", "6"));
  });
});

test("a layout keeps its comments and quotes, and a wrapped panel takes its text along", async () => {
  const before = `<root>
  <Hud class='a'  old="1">
    <!-- mine -->
    <Panel id="Box" >
      <Label text='hi' /> <!-- inside -->
    </Panel>
    <Image id="Icon"/>
  </Hud>
</root>`;
  const wanted = `<root><Hud class="a" new="&lt;"><Panel id="Wrap"><Frame id="Box"><Label text="hi"/></Frame></Panel>
    <Image id="Icon"><Label/></Image></Hud></root>`;
  expect(await edited(LAYOUT, before, wanted)).toBe(`<root>
  <Hud class='a' new="&lt;">
    <Panel id="Wrap">
      <Frame id="Box" >
        <Label text='hi' /> <!-- inside -->
      </Frame>
    </Panel>
    <!-- mine -->
    <Image id="Icon">
      <Label />
    </Image>
  </Hud>
</root>`);
});

test("a stylesheet changes declaration by declaration", async () => {
  const before =
    "/* top */\n.a,\n.b {\n  color:red; // mine\n  width: 1px\n}\n\n.gone {\n  /* note */\n  x: 1;\n}\n\n.c { y: 1 }\n";
  expect(await edited(STYLE, before, ".a,.b{color: blue;width: 1px;height: 2px;}.c{y: 1;}.d{z: 1;}")).toBe(
    "/* top */\n.a,\n.b {\n  color: blue; // mine\n  width: 1px;\n  height: 2px;\n}\n\n/* note */\n.c { y: 1 }\n\n.d {\n  z: 1;\n}\n",
  );
});

test("a token file keeps its encoding, its mixed line ends and a line that cannot be read", async () => {
  const file = (lines) => `"lang"\r\n{\r\n"Tokens"\r\n{\r\n${lines}}\r\n}`;
  const saved = (text) => encodeText({ text, encoding: "utf-16le", byteOrderMarks: 2 });
  const before = file('\ta   "é" // mine\n\t"gone" "1"\r\n\t"bad" "say "hi""\r\n');
  const [{ bytes }] = await rewrite(TOKENS, saved(before), file('"A" "è"\n"b" "two\nlines"\n"bad" "x"\n'));
  expect(bytes).toEqual(saved(file('\ta   "è" // mine\r\n\t"b"   "two\r\nlines"\n\t"bad" "say "hi""\r\n')));
});

test("a token whose accents cannot be read is not written over", async () => {
  const file = (a, b) => `"lang" { "Tokens" {\n"a" "${a}"\n"b" "${b}"\n} }`;
  const [{ bytes }] = await rewrite(TOKENS, Buffer.from(file(1, "café"), "latin1"), file(2, "cafe"));
  expect(Buffer.from(bytes).toString("latin1")).toBe(file(2, "café"));
});

test("a text that already gives the tree is not touched", async () => {
  expect(await rewrite(TABLE, '{ a = 1.0 s = """\r\nx\r\ny\r\n""" }', '{ s = "x\\ny" a = 1 }')).toEqual([]);
});

test.skipIf(!hasCorpus())(
  "real files become their later versions, in no more lines than the game's own diff",
  async () => {
    const only = /layout\/hud\w*\.xml|styles\/hud\w*\.css|npc_units|hero\/shiv|citadel_mods_english/;
    const [old, now] = [5554, 6405]
      .map((build) => historyBuild(build, { only }))
      .map((it) => ({ ...it.sources, ...it.loose }));
    const lines = { ours: 0, theirs: 0, files: 0 };
    for (const path of Object.keys(old).filter((it) => now[it] && only.test(it))) {
      for (const { bytes, edit } of await rewrite(path, old[path], now[path])) {
        const digestOf = async (source) =>
          kindOf(path).snapshot(await compile(path, source), targetOf(path)).fingerprint.digest;
        expect(await digestOf(bytes), path).toBe(await digestOf(now[path]));
        const { diff, added, removed } = unifiedDiff(edit, path);
        expect(applyPatch(edit.file.text, diff), path).toBe(decodeText(bytes).text);
        const theirs = diffLines(edit.file.text, decodeText(now[path]).text).filter((it) => it.added || it.removed);
        lines.theirs += theirs.reduce((total, { count }) => total + count, 0);
        lines.ours += added + removed;
        lines.files++;
      }
    }
    expect(lines.files).toBeGreaterThan(20);
    expect(lines.ours).toBeLessThanOrEqual(lines.theirs);
  },
);
