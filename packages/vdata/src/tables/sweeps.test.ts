import { kv3 } from "@modmend/kv3";
import { expect, test } from "vitest";
import { afterSweep } from "./sweeps.js";

/** Twenty heroes, whose health was 100 to 290. */
const roster = (stepOf = () => 0) =>
  kv3.object(
    Array.from({ length: 20 }, (_, index) => {
      return [
        `hero_${index}`,
        { _class: "CitadelHeroData_t", m_HeroID: index + 1, hp: 100 + 10 * index + stepOf(index) },
      ];
    }),
  );
const moved = (own, stepOf) => afterSweep(kv3.from(own), ["hp"], roster(), roster(stepOf));
const rescaled = (index) => (index < 10 ? 7 : 8);

test("a number moves as the heroes on either side of it did", () => {
  expect([moved(115, rescaled), moved(200, rescaled)]).toEqual([122, 208]);
  expect(moved(215, (index) => (index < 2 ? 0 : 7))).toBe(222);
});

test("it stays where they disagree, past the last of them, and when the change was not to nearly all", () => {
  expect([moved(195, rescaled), moved(300, rescaled), moved("115", rescaled)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(moved(215, (index) => (index < 3 ? 0 : 7))).toBeUndefined();
});
