import { hasCorpus } from "@modmend/fixtures/corpus";
import * as skins from "@modmend/fixtures/skins";
import { quatFromAxisAngle } from "@modmend/pose";
import { readModel, withBuffer } from "@modmend/resource/model";
import { describe, expect, test } from "vitest";
import { checkCamera, checkGeometry, checkMoved, gamePoses, openStored, widestGap } from "./skin-checks.js";
import { skinReplay } from "./skins.js";

const { CELESTE, celeste, inCurrentFrame, todaysGame, violet } = skins;
const stored = (model) => openStored(skins.bytesOf(model));

describe.skipIf(!hasCorpus())("skins", () => {
  test("a sample has no wrong repair and no needless refusal", async () => {
    const { table, failures } = await skinReplay.run({ quick: true, seed: 1, log() {} });
    expect(failures).toEqual([]);
    expect(table[1][0]).toBe("repaired");
  });

  test("the checks notice a torn joint", () => {
    const poses = gamePoses(todaysGame()["models/heroes_wip/unicorn/unicorn.vnmskel_c"]);
    const gap = (model) => widestGap(stored(model), poses);
    expect(gap(violet())).toBeLessThan(0.01);
    expect(gap(skins.withTurnedAxes(violet(), quatFromAxisAngle([0, 0, 1], Math.PI / 2)))).toBeGreaterThan(28);
    expect(gap(skins.withJointsScaled(violet(), 2))).toBeGreaterThan(20);
  });

  test("the checks notice changed geometry", () => {
    const [mesh] = violet().meshes;
    const bytes = new Uint8Array(mesh.vertexBuffers[0].bytes().length);
    const check = (model) => checkGeometry(stored(violet()), stored(model));
    expect(check(inCurrentFrame(violet()))).toBeUndefined();
    expect(check(readModel(withBuffer(violet().resource, mesh, { kind: "vertex", index: 0, bytes })))).toMatch(/block/);
    expect(check(skins.withRootsScaled(violet(), 1.05))).toMatch(/at rest/);
  });

  test("the checks notice mixed frames, and a fatal reference", () => {
    const game = openStored(todaysGame()[CELESTE]);
    expect(checkCamera(stored(inCurrentFrame(violet())), game)).toBeUndefined();
    expect(checkCamera(stored(inCurrentFrame(celeste(), /^(?!aim)/)), game)).toBe("aim is in the wrong frame");
    expect(checkMoved(game, CELESTE, () => true)).toBeUndefined();
    expect(checkMoved(game, CELESTE, () => false)).toMatch(/vmat/);
    expect(checkMoved(stored(skins.including(violet(), CELESTE)), CELESTE, () => true)).toMatch(/unicorn\.vmdl/);
  });
});
