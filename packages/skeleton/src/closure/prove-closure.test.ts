import { buildClip, buildGraph } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { defineRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { equivalentSkeleton, proveAnimationClosure } from "../index.js";
import { expectRefusal } from "../test/expectations.js";
import { CLIP, GRAPH, MODEL, OLD_ROBOT, ROBOT, robotGame, SKELETON, skeleton } from "../test/robot.js";
import { ANIMATION_CLOSURE_CODES } from "./codes.js";
import { ANIMATION_CLOSURE_FACTS } from "./links.js";

const NESTED = "animgraphs/nested.vnmgraph_c";
const ABSENT = "models/robot/clips/cut.vnmclip_c";
const SQUID = {
  skeleton: "models/squid/squid.vnmskel_c",
  graph: "animgraphs/squid.vnmgraph_c",
  clip: "models/squid/swim.vnmclip_c",
};
const graph = (...resources) => buildGraph({ skeleton: SKELETON, resources });
const squidGraph = (...resources) => buildGraph({ skeleton: SQUID.skeleton, resources });
const squidClip = buildClip({ skeleton: SQUID.skeleton });
const robotClip = buildClip({ skeleton: SKELETON });
const GAME = robotGame(ROBOT, { [SQUID.skeleton]: skeleton([{ name: "mantle" }]), [SQUID.clip]: squidClip });

function prove({ game, own, other, subject, baselineOnly }) {
  const probe = defineRule({
    id: "test/closure",
    revision: 1,
    phase: "models",
    summary: "Proves a closure.",
    symptom: "animations",
    repairs: true,
    extensions: ["vmdl_c"],
    codes: ANIMATION_CLOSURE_CODES,
    facts: ANIMATION_CLOSURE_FACTS,
    gather: (context) =>
      proveAnimationClosure(context, { mod: context.owner.mod, graphs: [GRAPH], skeleton: SKELETON, ...subject }),
    judge: (proof) => (proof.refused ? proof : { repairs: [{ proof }] }),
  });
  const mods = other ? [{ id: "other", files: other, fixed: false }] : [];
  return testRule(probe, { game: { ...GAME, ...game }, mod: { [MODEL]: GAME[MODEL], ...own }, mods, baselineOnly });
}

describe.each([false, true])("baseline only: %s", (baselineOnly) => {
  test.each([
    [
      "references in any case, without _c",
      { subject: { graphs: [GRAPH.slice(0, -2).toUpperCase()] } },
      { graphs: 1, clips: 1 },
    ],
    [
      "a graph reached twice",
      { game: { [GRAPH]: graph(NESTED, CLIP, NESTED), [NESTED]: graph(CLIP) } },
      { graphs: 2, clips: 1 },
    ],
    ["a bound event graph", { game: { [GRAPH]: graph(NESTED), [NESTED]: graph() } }, { graphs: 2, clips: 0 }],
    ["an optional clip that nobody ships", { game: { [GRAPH]: graph(CLIP, ABSENT) } }, { clips: 1 }],
    [
      "another hero's clips and graphs",
      { other: { [SQUID.graph]: squidGraph(NESTED, SQUID.clip), [NESTED]: squidGraph() } },
      { unrelatedOverrides: 2 },
    ],
    [
      "another mod's legacy graph",
      { other: { "animgraphs/old.vanmgrph_c": new Uint8Array(4) } },
      { unrelatedOverrides: 0 },
    ],
    ["the mod's own clip for another skeleton", { own: { [SQUID.clip]: squidClip } }, { unrelatedOverrides: 1 }],
    ["a file that is no animation", { own: { "animations/walk.bin": new Uint8Array(1) } }, { unrelatedOverrides: 0 }],
    ["another hero's legacy clip", { other: { "models/squid/swim.vanim_c": new Uint8Array(4) } }, { clips: 1 }],
    ["another hero's graph that lacks a clip", { other: { [SQUID.graph]: squidGraph(ABSENT) } }, { clips: 1 }],
    [
      "a graph whose skeleton is gone",
      { other: { [SQUID.graph]: buildGraph({ skeleton: "gone.vnmskel" }) } },
      { clips: 1 },
    ],
    ["a cycle in another hero's graphs", { other: { [SQUID.graph]: squidGraph(SQUID.graph) } }, { clips: 1 }],
    ["a damaged clip that the graphs do not use", { other: { [SQUID.clip]: squidClip.slice(0, 70) } }, { clips: 1 }],
  ])("holds with %s", async (_, input, proof) => {
    expect(await prove({ ...input, baselineOnly })).toMatchObject({ repairs: [{ proof }], refusals: [], skipped: [] });
  });

  test.each([
    ["own-animation", { own: { [SQUID.clip]: robotClip } }, /swim\.vnmclip_c/],
    ["own-animation", { own: { [CLIP]: squidClip } }, /idle/],
    ["skeleton-overridden", { other: { [SKELETON]: GAME[SKELETON] } }, /robot\.vnmskel_c comes from other/],
    ["skeleton-missing", { subject: { skeleton: "gone.vnmskel" } }, /gone\.vnmskel_c/],
    ["no-graphs", { subject: { graphs: [""] } }, /robot\.vnmskel_c/],
    ["override-in-closure", { other: { [CLIP]: squidClip } }, /other replaces .*idle/],
    [
      "override-in-closure",
      { game: { [GRAPH]: graph(NESTED), [NESTED]: graph() }, other: { [NESTED]: squidGraph() } },
      /nested/,
    ],
    ["override-in-closure", { game: { [GRAPH]: graph(ABSENT) }, other: { [ABSENT]: squidClip } }, /cut\.vnmclip_c/],
    ["override-samples-skeleton", { other: { [ABSENT]: robotClip } }, /cut\.vnmclip_c samples .*robot\.vnmskel_c/],
    [
      "override-samples-skeleton",
      { other: { [SQUID.clip]: buildClip({ skeleton: SQUID.skeleton, secondary: [{ skeleton: SKELETON }] }) } },
      /swim/,
    ],
    ["override-samples-skeleton", { other: { [SQUID.graph]: squidGraph(CLIP) } }, /idle\.vnmclip_c samples/],
    ["override-samples-skeleton", { other: { [SQUID.graph]: graph() } }, /squid\.vnmgraph_c samples/],
    [
      "override-samples-skeleton",
      { other: { [SQUID.graph]: buildGraph({ skeleton: SQUID.skeleton, secondarySkeletons: [SKELETON] }) } },
      /squid/,
    ],
    ["graph-missing", { game: { [GRAPH]: graph(NESTED) } }, /nested\.vnmgraph_c, named by .*machines/],
    ["graph-missing", { subject: { graphs: [NESTED] } }, /named by the model/],
    ["clip-missing", { game: { [GRAPH]: buildGraph({ resources: [ABSENT] }) } }, /cut\.vnmclip_c/],
    ["skeleton-unverified", { game: { [GRAPH]: buildGraph() } }, /machines.* names the skeleton none/],
    [
      "graph-cycle",
      { game: { [GRAPH]: graph(NESTED), [NESTED]: graph(GRAPH) } },
      /machines.* > .*nested.* > .*machines/,
    ],
    ["animation-format", { game: { [GRAPH]: graph("old.vanmgrph") } }, /old\.vanmgrph_c/],
    ["override-in-closure", { other: { [CLIP]: robotClip.slice(0, 70) } }, /idle/],
  ])("refuses with %s (%#)", async (code, input, message) => {
    expectRefusal(await prove({ ...input, baselineOnly }), code, message);
  });
});

test("visits 4096 resources and no more", async () => {
  const withClips = (count) => {
    const clips = Array.from({ length: count }, (_, index) => `clips/${index}.vnmclip_c`);
    return { game: { [GRAPH]: graph(...clips), ...Object.fromEntries(clips.map((path) => [path, robotClip])) } };
  };
  expect((await prove(withClips(4095))).repairs).toMatchObject([{ proof: { clips: 4095 } }]);
  expectRefusal(await prove(withClips(4096)), "closure-limit", /4097 resources.*the limit is 4096/);
});

test("a game graph that cannot be read is a skip, and no fault of the mod", async () => {
  expect(await prove({ game: { [GRAPH]: new Uint8Array(3) } })).toMatchObject({
    repairs: [],
    refusals: [],
    findings: [],
    skipped: [{}],
  });
});

test.skipIf(!hasCorpus())("follows a real graph, whose clips are optional once its skeleton exists", async () => {
  const real = { [GRAPH]: readCorpus("source2/resources/viewmodel_inspects.vnmgraph+ak47.vnmgraph_c") };
  expectRefusal(await prove({ game: real }), "clip-missing", /ak/);
  const bound = await prove({
    game: { ...real, "animation/skeletons/characters/viewmodel.vnmskel_c": GAME[SKELETON] },
  });
  expect(bound.repairs).toMatchObject([{ proof: { graphs: 1, clips: 0 } }]);
});

describe("a narrow skeleton repair", () => {
  const run = (other, game = GAME, own = {}) =>
    testRule(equivalentSkeleton, {
      game,
      mod: { [SKELETON]: skeleton(OLD_ROBOT), ...own },
      mods: [{ id: "other", files: other }],
    });

  test("inherits the game's bytes beside unrelated animations", async () => {
    expect((await run({ [SQUID.clip]: squidClip })).output).toEqual(GAME[SKELETON]);
  });

  test("needs the proof whenever animations are overridden", async () => {
    expectRefusal(await run({ [CLIP]: robotClip }), "override-in-closure", /idle/);
    expectRefusal(await run({}, GAME, { [CLIP]: robotClip }), "own-animation", /idle/);
  });

  test("with no graph known, needs every mod's clip to name another skeleton", async () => {
    const bare = { [SKELETON]: GAME[SKELETON] };
    expect((await run({ [SQUID.clip]: squidClip }, bare)).output).toEqual(GAME[SKELETON]);
    expectRefusal(await run({ [SQUID.clip]: robotClip }, bare), "no-graphs", /robot\.vnmskel_c/);
    expectRefusal(await run({ [SQUID.clip]: squidClip.slice(0, 70) }, bare), "no-graphs", /robot\.vnmskel_c/);
  });
});
