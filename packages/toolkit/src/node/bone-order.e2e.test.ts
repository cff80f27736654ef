import { buildClip, buildSkeleton } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { readResource } from "@modmend/resource";
import { decodeFrame, readClip } from "@modmend/resource/clip";
import { expect, test } from "vitest";
import { overlayFile, setUpGame } from "../test/player.js";
import { check, fix } from "./index.js";

const clipIn = (bytes) => readClip(readResource(bytes));
const CLIP = "models/robot/clips/own.vnmclip_c";

/** A game whose skeleton has these bones, and which ships the clip's path. */
const gameWith = (build, id, bones, paths = [CLIP]) => ({
  build,
  packed: {
    [`${id}_c`]: buildSkeleton({ id, bones }),
    ...Object.fromEntries(paths.map((path) => [path, buildClip({ skeleton: id, tracks: bones })])),
  },
});

test.skipIf(!hasCorpus())("real clips keep every pose when a patch reorders their skeleton's bones", async () => {
  const read = (name) => readCorpus(`deadlock/loose/vpkmerge/models/heroes_wip/yamato/clips/${name}.vnmclip_c`);
  const clips = Object.fromEntries(["ui_hero_select", "flinch_back"].map((it) => [`clips/${it}.vnmclip_c`, read(it)]));
  const first = clipIn(Object.values(clips)[0]);
  const old = decodeFrame(first, 0).map((pose, track) => ({
    name: `b${track}`,
    ...(track > 0 && { parent: "b0" }),
    ...pose,
  }));
  const today = [old[0], ...old.slice(1).reverse()];
  const { install, options } = await setUpGame(gameWith("9001", first.skeleton, old, Object.keys(clips)));
  await check(options);
  await install.patch(gameWith("9002", first.skeleton, today, Object.keys(clips)));
  await install.addMod(1, clips);
  expect((await check(options)).mods).toMatchObject([{ status: "fixable" }]);
  await fix({ ...options, all: true });

  const repaired = {};
  for (const [path, bytes] of Object.entries(clips)) {
    repaired[path] = await overlayFile(install, path);
    const [before, after] = [bytes, repaired[path]].map(clipIn);
    for (let frame = 0; frame < before.frames; frame++) {
      const [root, ...rest] = decodeFrame(before, frame);
      expect(decodeFrame(after, frame)).toEqual([root, ...rest.reverse()]);
    }
  }
  await install.addMod(1, repaired);
  expect((await check(options)).mods).toMatchObject([{ status: "works", repairs: [] }]);
});

const ID = "models/robot/robot.vnmskel";
const [base, arm, leg] = [
  { name: "base" },
  { name: "arm", parent: "base", position: [0, 0, 4] },
  { name: "leg", parent: "base", position: [0, 5, 0] },
];
/** Its bones have other lengths than the game's, so that it shows no order. */
const stretched = buildClip({
  skeleton: ID,
  tracks: [base, { ...arm, position: [0, 0, 7] }, { ...leg, position: [0, 9, 0] }],
});

test.each([
  ["was seen before the patch", true, [base, leg, arm], "fixable", []],
  ["came after it", false, [base, leg, arm], "notCovered", ["order-unknown"]],
  [
    "has a bone that got another parent",
    true,
    [base, leg, { ...arm, parent: "leg" }],
    "needsUpdate",
    ["order-restructured"],
  ],
  ["has a bone that was only renamed", true, [base, { ...arm, name: "hand" }, leg], "works", []],
])("a clip that shows no order and %s", async (_, isEarly, bones, status, codes) => {
  const { install, options } = await setUpGame(gameWith("9001", ID, [base, arm, leg]), {
    mods: isEarly ? [{ [CLIP]: stretched }] : [],
  });
  await check(options);
  await install.patch(gameWith("9002", ID, bones));
  if (!isEarly) await install.addMod(1, { [CLIP]: stretched });
  const [mod] = (await check(options)).mods;
  expect([mod.status, mod.findings.map(({ code }) => code)]).toEqual([status, codes]);
});
