import { buildModel, humanoid } from "@modmend/fixtures/model";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import {
  codes,
  current,
  gameOf,
  HEROES,
  heroTable,
  legacy,
  observed,
  open,
  PATH,
  resized,
  rulesOf,
  run,
  turned,
  warnings,
  withBone,
  withoutCamera,
  withoutPoints,
  withText,
} from "../test/scene.js";
import { modelRules } from "./all.js";

function oldSkinAtOldPath({ path, old, hero, id }) {
  const seated = withBone(humanoid({ path, bound: false, frame: "old" }), "leg_upper_L", turned(1.5));
  const spec = withText(withoutPoints(seated, /gunaim/), { CitadelCameraSettings_t: undefined });
  return {
    mods: [{ id, files: { [old]: buildModel(spec) } }],
    game: { ...gameOf(humanoid({ path })), [HEROES]: heroTable({ [hero]: `${path}.vmdl` }) },
    history: observed({ [hero]: old }),
  };
}

const WALKER = {
  path: "models/robots/walker/walker",
  old: "models/staging/walker.vmdl_c",
  hero: "hero_walker",
  id: "chrome",
};
const EVERY_REPAIR = ["model/relocate", "model/rig-rebase", "camera/frame", "camera/settings", "camera/interface"];

test.each([WALKER, { path: "beasts/x9", old: "zoo/a/b.vmdl_c", hero: "npc_ox", id: "pak77" }])(
  "an old skin at $old comes out relocated, bound, rebased and with a camera, in one file",
  async (names) => {
    const result = await testRule(modelRules, oldSkinAtOldPath(names));
    expect([[...result.files.keys()], rulesOf(result.repairs), warnings(result)]).toEqual([
      [`${names.path}.vmdl_c`],
      EVERY_REPAIR,
      [],
    ]);
    const again = await testRule(modelRules, {
      ...oldSkinAtOldPath(names),
      mods: [{ id: "new", files: Object.fromEntries(result.files) }],
    });
    expect([again.repairs, warnings(again)]).toEqual([[], []]);
    expect(open(result.output).bindings.skeletons).toEqual([`${names.path}.vnmskel`]);
  },
);

test("the game's own model over itself gives nothing to say", async () => {
  expect(await run(modelRules, current())).toMatchObject({ repairs: [], findings: [], refusals: [], skipped: [] });
});

describe("with only a baseline file", () => {
  const inPlace = (spec) => ({ mod: { [PATH]: buildModel(spec) }, game: gameOf() });

  test.each([
    ["a sound skin", () => inPlace(current())],
    ["repairs that build on each other", () => inPlace(resized(withoutCamera(legacy()), 1.01))],
    [
      "refusals",
      () =>
        inPlace({
          ...resized(withoutCamera(legacy({ material: "gone.vmat" })), 2),
          meshes: [{ constrained: ["head"] }],
        }),
    ],
    ["a relocation", () => oldSkinAtOldPath(WALKER)],
  ])("the rules report the same for %s, and write nothing", async (_, scene) => {
    const [full, baseline] = [
      await testRule(modelRules, scene()),
      await testRule(modelRules, { ...scene(), baselineOnly: true }),
    ];
    const said = ({ repairs, findings, refusals, skipped }) =>
      [repairs, findings, refusals, skipped].map((list) => list.map(({ outputs, archive, ...rest }) => rest));
    // Only the game's own model shows what a material that is gone is called now.
    const lacksMaterial = full.findings.some(({ message }) => message.includes("gone.vmat"));
    const skipped = baseline.skipped.filter(({ rule }) => rule !== "model/renamed-material");
    expect(baseline.skipped.length - skipped.length).toBe(lacksMaterial ? 1 : 0);
    expect(said({ ...baseline, skipped })).toEqual(said(full));
    expect(baseline.files.size).toBe(0);
  });
});

test("with no game, only the structure is checked and every other rule is skipped", async () => {
  const { checked, skipped } = await testRule(modelRules, { mod: buildModel(legacy()) });
  expect([rulesOf(checked), skipped.length]).toEqual([["model/structure"], modelRules.length - 1]);
});

describe("of several skins at one path", () => {
  const skin = (id, spec, fixed = true) => ({ id, fixed, files: { [PATH]: buildModel(spec) } });
  const install = (...mods) => testRule(modelRules, { mods, game: gameOf() });

  test("only the winner is repaired, and the review names its archive", async () => {
    const { repairs, output, review } = await install(
      skin("slim", legacy()),
      skin("stout", legacy({ girth: 2 }), false),
    );
    expect(repairs).toMatchObject([{ mod: "slim" }]);
    expect(open(output).resource.block("MVTX")).toEqual(open(buildModel(legacy())).resource.block("MVTX"));
    expect(review).toMatchObject([
      { kind: "overlap", message: expect.stringMatching(/^slim \(pak01_dir\.vpk\) is the active/) },
    ]);
  });

  test("variants of one mod are not merged, and a shadowed one is not judged", async () => {
    const { repairs, findings, review } = await install(skin("pack", current()), skin("pack", resized(legacy(), 2)));
    expect([repairs, codes(findings), review.length]).toEqual([[], [], 1]);
  });

  test("a winner that is not fixed stays as it is", async () => {
    const { files, shadowed } = await install(skin("slim", legacy(), false), skin("stout", legacy({ girth: 2 })));
    expect([files.size, shadowed]).toEqual([0, [{ mod: "stout", resource: PATH, by: "slim" }]]);
  });
});
