import { buildParticle } from "@modmend/fixtures/assets";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { createSeries, emptyHistory } from "@modmend/history";
import { kv3ToJson } from "@modmend/kv3";
import { readResource, writeResource } from "@modmend/resource";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { particleRebase } from "./rebase.js";

const PATH = "particles/fire.vpcf_c";
const [ORANGE, BLUE, GREEN] = [
  [255, 128, 0, 255],
  [0, 9, 255, 255],
  [1, 255, 1, 255],
];
const effect = (fields = {}, children = []) =>
  buildParticle({
    textures: ["fire.vtex"],
    children,
    fields: { m_ConstantColor: ORANGE, m_flRadius: 5, m_nMaxParticles: 9, ...fields },
  });
const valuesOf = (bytes) => kv3ToJson(readResource(bytes).kv3("DATA"));
const [BEFORE, AFTER] = [effect(), effect({ m_flRadius: 8 }, ["particles/smoke.vpcf"])];
const GROWN = [effect({ m_flFade: 1 }), effect({ m_flFade: 1, m_flRadius: 8 })];

function run(copies, { past = [BEFORE, AFTER], step = 1, isFirst, ...input } = {}) {
  const versions = past.map((bytes, index) => ({
    build: String(7001 + index * step),
    ...(isFirst && index === 0 && { isFirst }),
    ...particleRebase.kind.snapshot(bytes, PATH),
  }));
  const history = { ...emptyHistory, series: async () => createSeries(versions) };
  const mods = copies.map((bytes, index) => ({ id: "ab"[index], files: { [PATH]: bytes } }));
  return testRule(particleRebase, { mods, game: { [PATH]: past.at(-1) }, history, path: PATH, ...input });
}

test("a recolour gets the game's later changes, with the new child among its references", async () => {
  const { output, baselines, review } = await run([effect({ m_ConstantColor: BLUE })]);
  expect(valuesOf(output)).toEqual({ ...valuesOf(AFTER), m_ConstantColor: BLUE });
  expect(readResource(output).references()).toEqual(readResource(AFTER).references());
  expect({ baselines, review }).toMatchObject({ baselines: [{ state: "approximate", builds: ["7001"] }], review: [] });
});

test.each([
  ["a recolour of today's", effect({ m_ConstantColor: BLUE, m_flRadius: 8 }, ["particles/smoke.vpcf"]), {}],
  ["a recolour whose version is not on record", effect({ m_ConstantColor: BLUE }), { past: [AFTER] }],
  ["a copy that may be from between two known versions", effect({ m_flRadius: 7 }), { step: 10 }],
  ["a copy that lacks part of the first known version", BEFORE, { past: GROWN }],
  ["an effect that is hidden on purpose", effect({ m_nMaxParticles: 0 }), {}],
  ["another effect", effect({ m_ConstantColor: BLUE, m_a: 1, m_b: 2, m_c: 3, m_d: 4 }), {}],
  ["a file that cannot be read", new Uint8Array(9), {}],
  ["anything, with only a baseline file", effect({ m_ConstantColor: BLUE }), { baselineOnly: true }],
])("leaves alone %s", async (_, copy, input) => {
  expect(await run([copy], input)).toMatchObject({ repairs: [], outputs: [], review: [], skipped: [], findings: [] });
});

test("what a copy lacks stays deleted once its baseline is proved", async () => {
  const { output, baselines } = await run([BEFORE], { past: GROWN, isFirst: true });
  expect(valuesOf(output)).toEqual(valuesOf(effect({ m_flRadius: 8 })));
  expect(baselines).toMatchObject([{ state: "matched", edits: 1 }]);
});

test("mods that edit different parts are merged", async () => {
  const { output } = await run([effect({ m_ConstantColor: BLUE }), effect({ m_nMaxParticles: 50 })]);
  expect(valuesOf(output)).toEqual({ ...valuesOf(AFTER), m_ConstantColor: BLUE, m_nMaxParticles: 50 });
});

test("of two recolours the first has the whole effect, and nobody is asked", async () => {
  const result = await run([
    effect({ m_ConstantColor: BLUE }),
    effect({ m_ConstantColor: GREEN, m_nMaxParticles: 50 }),
  ]);
  expect(valuesOf(result.output)).toEqual({ ...valuesOf(AFTER), m_ConstantColor: BLUE });
  expect(result).toMatchObject({ review: [], repairs: [{ mod: "a" }] });
});

test.skipIf(!hasCorpus())(
  "an edit to a real effect lands on its operator after the game has put another before it",
  async () => {
    const bytes = readCorpus("assets/purple-hand/particles/weaponfx/violet/fencer_tracer_trail_swipe.vpcf_c");
    const edited = (...edits) => {
      const resource = readResource(bytes);
      return writeResource(
        resource.withBlock(
          "DATA",
          edits.reduce((data, edit) => edit(data), resource.kv3("DATA")),
        ),
      );
    };
    const recolour = (data) => data.setIn(["m_Operators", 1, "m_ColorFade"], BLUE);
    const patch = (data) =>
      data.setIn(["m_Operators"], data.getIn(["m_Operators"]).withInserted(0, { _class: "C_OP_Spin" }));
    const { output } = await run([edited(recolour)], { past: [bytes, edited(patch)] });
    expect(valuesOf(output)).toEqual(valuesOf(edited(recolour, patch)));
  },
);
