import { hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { readResource } from "@modmend/resource";
import { readHeroModels } from "@modmend/rule/internal";
import { beforeAll, describe, expect, test } from "vitest";
import { findDestination } from "../index.js";

const staging = (name) => `models/heroes_staging/${name}.vmdl_c`;
const wip = (name) => `models/heroes_wip/${name}.vmdl_c`;

describe.skipIf(!hasCorpus())("the shipped history against the hero table of build 6405", () => {
  let record;
  beforeAll(async () => {
    const table = snapshot(6405, { only: /^scripts\/heroes/ }).packed["scripts/heroes.vdata_c"];
    record = { game: readHeroModels(readResource(table)), observed: (await bundledHistory().modelBindings()).bindings };
  });

  test.each([
    [staging("synth/synth"), wip("pocket/pocket")],
    [staging("tengu/tengu_v2/tengu"), wip("ivy/ivy")],
    [staging("inferno_v4/inferno"), wip("inferno/inferno")],
    [staging("lash_v2/lash"), wip("lash/lash")],
    [staging("mirage/mirage"), staging("mirage_v2/mirage")],
    [staging("mirage/mirage_gen_man"), staging("mirage_v2/mirage")],
    [wip("doorman/doorman"), wip("doorman_v2/doorman")],
  ])("moves %s to %s", (path, target) => {
    expect(findDestination(path, record)).toEqual({ target });
  });

  test.each([
    [staging("gunslinger/gunslinger"), "target-shared"],
    [staging("slork/slork"), "target-shared"],
    [staging("yakuza/yakuza"), "target-shared"],
  ])("refuses %s with %s", (path, code) => {
    expect(findDestination(path, record).refusals).toMatchObject([{ code }]);
  });

  test.each([
    ["hero_shiv", staging("shiv/shiv")],
    ["hero_chrono", staging("chrono/chrono")],
  ])("would follow %s, whose model others have borrowed", (moving, path) => {
    const game = record.game.map((row) => (row.hero === moving ? { ...row, model: wip("new/new") } : row));
    expect(findDestination(path, { ...record, game })).toEqual({ target: wip("new/new") });
  });

  test("never moves a model that a hero still has, such as one that stood in for others", () => {
    expect(record.game.map(({ model }) => model)).toContain(staging("shiv/shiv"));
    expect(record.game.filter(({ model }) => findDestination(model, record))).toEqual([]);
  });
});
