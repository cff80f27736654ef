import { buildModelResource } from "@modmend/fixtures/model";
import { walkKv3 } from "@modmend/kv3";
import { writeResource } from "@modmend/resource";
import fc from "fast-check";
import { expect, test } from "vitest";
import { modelRules } from "./index.js";
import { gameOf, legacy, PATH, run, turned, withBone, withoutPoints } from "./test/scene.js";

/** One path for each kind of place in a block, since the items of a list are all read alike. */
function placesIn(document) {
  const places = new Map();
  walkKv3(document, {
    enter: (cursor) =>
      void places.set(
        cursor
          .path()
          .filter((step) => typeof step === "string")
          .join() + cursor.depth,
        cursor.path(),
      ),
  });
  return [...places.values()].slice(1);
}

test("no value of the wrong kind or size makes a rule fail, or write what it cannot verify", async () => {
  const skin = buildModelResource(withoutPoints(withBone(legacy({ frame: "old" }), "head", turned(1)), /far_/));
  const places = ["DATA", "MDAT", "CTRL"].flatMap((block) =>
    placesIn(skin.kv3(block)).map((path) => ({ block, path })),
  );
  const values = fc.constantFrom(undefined, null, "", "x", -7, 0.5, 2 ** 40, Number.NaN, [], [[]], {});
  const game = gameOf();
  const property = fc.asyncProperty(fc.constantFrom(...places), values, async ({ block, path }, value) => {
    const damaged = value === undefined ? skin.kv3(block).deleteIn(path) : skin.kv3(block).setIn(path, value);
    const { findings, skipped } = await run(
      modelRules,
      { [PATH]: writeResource(skin.withBlock(block, damaged)) },
      game,
    );
    expect([findings.filter(({ code }) => code === "rule-failed"), skipped]).toEqual([[], []]);
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});
