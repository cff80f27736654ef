import { join } from "node:path";
import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel } from "@modmend/fixtures/model";
import { readResource } from "@modmend/resource";
import { decodeFrame, readClip } from "@modmend/resource/clip";
import { readSkeleton } from "@modmend/resource/skeleton";
import { expect, test } from "vitest";
import { folderContent, overlayFile, setUpGame } from "../test/player.js";
import { check, fix } from "./index.js";

const SKELETON = "models/beetle/beetle.vnmskel_c";
const MODEL = "models/beetle/beetle.vmdl_c";
const GRAPH = "animgraphs/insects.vnmgraph+beetle.vnmgraph_c";
const CLIP = "models/beetle/clips/scuttle.vnmclip_c";

const legs = Array.from({ length: 9 }, (_, leg) => ({ name: `leg${leg}`, parent: "shell", position: [leg + 1, 2, 0] }));
const OLD = [{ name: "shell" }, ...legs];
const TODAY = [OLD[0], { name: "attachWorld", parent: "shell" }, ...legs.toReversed()];
const STRIDE = { id: "stride", weights: { leg0: 1 } };

const skeleton = (bones, masks = [STRIDE]) => buildSkeleton({ bones, masks });
const model = (bones) =>
  buildModel({
    bones,
    graphs: { "": GRAPH.slice(0, -2) },
    skeleton: SKELETON.slice(0, -2),
    material: "materials/chitin.vmat",
  });
const withFirstLeg = (change) => OLD.with(1, { ...OLD[1], ...change });
const boneIn = (bytes, name) => readSkeleton(readResource(bytes)).bones.find((bone) => bone.name === name);

const game = () => ({
  build: "7000",
  packed: {
    [SKELETON]: skeleton(TODAY),
    [MODEL]: model(TODAY),
    [GRAPH]: buildGraph({ skeleton: SKELETON, resources: [CLIP] }),
    [CLIP]: buildClip({ skeleton: SKELETON, tracks: TODAY }),
    "materials/chitin.vmat_c": new Uint8Array(1),
  },
});

/** Installs one mod, fixes it, and gives the overlay's copy of a path. */
async function fixed(rule, path, files) {
  const { install, options } = await setUpGame(game(), { mods: [files] });
  const addons = join(install.citadel, "addons");
  const before = folderContent(addons);
  expect((await check(options)).mods).toMatchObject([
    { status: "fixable", repairs: [{ rule, resource: path }], symptoms: { fixes: ["animations"], leaves: [] } },
  ]);
  expect((await fix({ ...options, all: true })).outcome).toBe("applied");
  expect((await check(options)).mods).toMatchObject([{ status: "fixed" }]);
  expect(folderContent(addons)).toEqual(before);
  return overlayFile(install, path);
}

async function fixedSkeleton(rule, files) {
  const bytes = await fixed(rule, SKELETON, files);
  expect(readSkeleton(readResource(bytes)).bones.map(({ name }) => name)).toEqual(TODAY.map(({ name }) => name));
  return bytes;
}

test("an equivalent skeleton becomes the game's bytes", async () => {
  const bytes = await fixedSkeleton("skeleton/equivalent", {
    [SKELETON]: skeleton([...OLD, { name: "leg3_end", parent: "leg3" }]),
  });
  expect(new Uint8Array(bytes)).toEqual(skeleton(TODAY));
});

test("mask weights survive", async () => {
  const bytes = await fixedSkeleton("skeleton/masks", {
    [SKELETON]: skeleton(OLD, [{ ...STRIDE, weights: { leg0: 0.25 } }]),
  });
  expect(readSkeleton(readResource(bytes)).masks).toMatchObject([
    { id: "stride", primary: { weights: [{ bone: "leg0", weight: 0.25 }] } },
  ]);
});

test("a drifted pose survives", async () => {
  const authored = skeleton(withFirstLeg({ rotation: [0.00005, 0, 0, 1] }));
  const bytes = await fixedSkeleton("skeleton/pose-drift", { [SKELETON]: authored });
  expect(boneIn(bytes, "leg0")).toEqual(boneIn(authored, "leg0"));
});

test("a longer leg survives on the evidence of its model", async () => {
  const bones = withFirstLeg({ position: [30, 2, 0] });
  const bytes = await fixedSkeleton("skeleton/model-backed", { [SKELETON]: skeleton(bones), [MODEL]: model(bones) });
  expect(boneIn(bytes, "leg0").local.position).toEqual([30, 2, 0]);
});

test("a clip drives the same legs on today's skeleton", async () => {
  const authored = buildClip({ skeleton: SKELETON, tracks: OLD.with(1, (frame) => ({ position: [1, 2, frame] })) });
  const bytes = await fixed("clip/track-remap", CLIP, { [CLIP]: authored, [MODEL]: model(OLD) });
  for (const frame of [0, 1, 2]) {
    const [root, ...moving] = decodeFrame(readClip(readResource(authored)), frame);
    const attachWorld = boneIn(skeleton(TODAY), "attachWorld").local;
    expect(decodeFrame(readClip(readResource(bytes)), frame)).toEqual([root, attachWorld, ...moving.toReversed()]);
  }
});

test("a skeleton with a bone of its own is reported and left out of the overlay", async () => {
  const { install, options } = await setUpGame(game(), {
    mods: [{ [SKELETON]: skeleton([...OLD, { name: "horn", parent: "shell" }]) }],
  });
  const [mod] = (await check(options)).mods;
  expect(mod.status).toBe("needsUpdate");
  expect(mod.findings).toContainEqual(
    expect.objectContaining({ code: "bone-unmatched", severity: "warning", place: "horn" }),
  );
  expect((await fix({ ...options, mods: [mod.id] })).outcome).toBe("nothingToFix");
  expect(await overlayFile(install, SKELETON)).toBeUndefined();
});
