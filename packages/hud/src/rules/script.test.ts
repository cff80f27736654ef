import { encodeUtf8 } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets } from "@modmend/fixtures/node";
import { createSeries, emptyHistory } from "@modmend/history";
import { createResource, writeResource } from "@modmend/resource";
import { compileScript } from "@modmend/resource/panorama";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { scriptHistory } from "../script-history.js";
import { hudScript } from "./script.js";

const PATH = "panorama/scripts/clock.vjs_c";
const [OLD, TODAY] = ["start();\ntick(1);\nstop();", "start();\ntick(1);\nshowChat();\nstop();"];
const script = (code) => writeResource(compileScript(code));
const version3 = (code) =>
  writeResource(
    createResource({
      version: 3,
      blocks: [{ kind: "DATA", content: concatBytes([new Uint8Array(6), encodeUtf8(code)]) }],
    }),
  );

function run(mod, { past = [], game = { [PATH]: script(TODAY) }, ...input } = {}) {
  const versions = past.map((code, index) => ({
    build: String(7001 + index),
    ...scriptHistory.snapshot(script(code), PATH),
  }));
  const history = { ...emptyHistory, series: async () => createSeries(versions) };
  return testRule(hudScript, { mod: { [PATH]: mod }, game, history, ...input });
}
const SOUND = { findings: [], skipped: [], checked: [{ covers: true }] };

test.each([false, true])(
  "a version 3 script needs an update in a game of version 4 only (baseline: %s)",
  async (baselineOnly) => {
    expect((await run(version3(TODAY), { baselineOnly })).findings).toMatchObject([
      { code: "script-version", found: "3", expected: "4", impact: "defect" },
    ]);
    expect(await run(version3(TODAY), { game: { [PATH]: version3(TODAY) }, baselineOnly })).toMatchObject(SOUND);
  },
);

test("a copy of a script that the game has since changed needs an update", async () => {
  const { findings } = await run(script(OLD.replace("1", "2")), { past: [OLD, TODAY] });
  expect(findings).toMatchObject([{ code: "script-outdated", found: "7001", impact: "defect" }]);
});

test("a copy that keeps what the game has since removed needs an update too", async () => {
  const { findings } = await run(script(`${TODAY}\nmine();`), { past: [TODAY, OLD], game: { [PATH]: script(OLD) } });
  expect(findings).toMatchObject([{ code: "script-outdated" }]);
});

test.each([
  ["an edit of today's script", TODAY.replace("1", "2"), [OLD, TODAY]],
  ["an addition to it, with no history", `${TODAY}\nmine();`, []],
  ["other line ends, indentation and comments", `// Mine\r\n${TODAY.replaceAll("\n", "\r\n\t")}`, []],
])("passes %s", async (_, code, past) => {
  expect(await run(script(code), { past })).toMatchObject(SOUND);
});

test("with no earlier version on record, a copy that lacks something is neither passed nor accused", async () => {
  expect(await run(script(OLD), { past: [TODAY] })).toMatchObject({
    findings: [{ code: "script-differs", impact: "none" }],
    skipped: [{ decisive: true }],
  });
});

test.skipIf(!hasCorpus())("the ten real Deadlock scripts pass", async () => {
  const scripts = (await corpusAssets("vjs_c")).filter(({ name }) => name.startsWith("deadlock/"));
  const mod = Object.fromEntries(scripts.map(({ name, bytes }) => [name, bytes]));
  expect(await testRule(hudScript, { mod, game: {} })).toMatchObject({ findings: [], checked: [{ resources: 10 }] });
});
