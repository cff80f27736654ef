import { buildClip } from "@modmend/fixtures/animation";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { bytesOf, CELESTE, celeste, zUpBones } from "@modmend/fixtures/skins";
import { add } from "@modmend/pose";
import { decodeFrame } from "@modmend/resource/clip";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../test/expectations.js";
import { clipIn, skeleton } from "../test/robot.js";
import { trackRemap } from "./track-remap.js";

const SKELETON = "models/heroes_wip/unicorn/unicorn.vnmskel_c";
const CLIP = "models/heroes_wip/unicorn/clips/wave.vnmclip_c";
const [LEFT, RIGHT] = ["leg_L_IKTARGET", "leg_R_IKTARGET"];
const ADDED = { name: "beacon", parent: "root_motion", position: [9, 9, 9] };

function depthFirst(bones, parent) {
  return bones.filter((bone) => bone.parent === parent).flatMap((bone) => [bone, ...depthFirst(bones, bone.name)]);
}
const asListed = () => depthFirst(zUpBones(celeste()));
function swapped() {
  const [left, right] = [LEFT, RIGHT].map((name) => asListed().findIndex((bone) => bone.name === name));
  return asListed().with(left, asListed()[right]).with(right, asListed()[left]);
}

/** Remaps a clip that was made for `old`, and names the bones that it then poses wrongly. */
async function remap(old, today, target) {
  const bytes = buildClip({
    skeleton: SKELETON,
    tracks: old.map((bone) => (/IKTARGET/.test(bone.name) ? target(bone) : bone)),
  });
  const result = await testRule(trackRemap, {
    mod: { [CLIP]: bytes, [CELESTE]: bytesOf(celeste()) },
    game: { [SKELETON]: skeleton([...today, ADDED]) },
  });
  if (!result.output) return result;
  const [before, after] = [bytes, result.output].map((it) =>
    decodeFrame(clipIn(it), 2).map((pose) => JSON.stringify(pose)),
  );
  const wrong = today.filter(({ name }, track) => after[track] !== before[old.findIndex((it) => it.name === name)]);
  return { ...result, wrong: wrong.map(({ name }) => name) };
}

const still = (bone) => bone;
const stepping = (bone) => (frame) => ({ ...bone, position: add(bone.position, [frame, 0, frame / 2]) });
const farAway = (bone) => (frame) => ({ position: [bone.name === LEFT ? 90 : 91, 0, frame] });

describe.skipIf(!hasCorpus())("Celeste's IK targets, which hang from the root", () => {
  describe.each([
    ["the model's order", asListed, asListed],
    ["the other order", swapped, swapped],
    ["an order that the game has since changed", asListed, swapped],
  ])("in %s", (_, old, today) => {
    test("keep their tracks when they are still", async () => {
      expect((await remap(old(), today(), still)).wrong).toEqual([]);
    });

    test("keep their tracks when they move near their own places", async () => {
      expect((await remap(old(), today(), stepping)).wrong).toEqual([]);
    });
  });

  test("in an order that neither the model nor the game has now are placed when still, and else refused", async () => {
    expect((await remap(swapped(), asListed(), still)).wrong).toEqual([]);
    expectRefusal(await remap(swapped(), asListed(), stepping), "order-ambiguous", /IKTARGET/);
  });

  test("are refused when the model and the game list them differently, and nothing tells them apart", async () => {
    expectRefusal(await remap(swapped(), swapped(), farAway), "order-ambiguous", /IKTARGET/);
    expect((await remap(asListed(), asListed(), farAway)).wrong).toEqual([]);
  });
});
