import { hasCorpus } from "@modmend/fixtures/corpus";
import { gameinfoText } from "@modmend/fixtures/steam";
import { describe, expect, test } from "vitest";
import { SAVED_FORMS, sample, sampleText } from "../test/scratch.js";
import { inspectGameinfo } from "./inspect.js";
import { mountTrial, unmountTrial } from "./trial-mount.js";

const trial = { folders: ["modmend_trial/a/1"], withoutLanguage: true };
const text = (bytes) => Buffer.from(bytes).toString();

function expectRoundTrip(bytes) {
  const during = mountTrial(bytes, trial);
  expect(inspectGameinfo(during)).toEqual({
    ...inspectGameinfo(bytes),
    trial: { modMounts: ["citadel/modmend_trial/a/1"] },
  });
  expect(mountTrial(during, trial)).toEqual(during);
  expect(Buffer.from(unmountTrial(during)).equals(bytes)).toBe(true);
}

describe.skipIf(!hasCorpus())("a trial leaves no byte changed", () => {
  const expected = hasCorpus() ? JSON.parse(sampleText("gameinfo/expected.json")) : {};
  test.each(Object.keys(expected).filter((name) => expected[name].gameMounts))("in %s", (name) => {
    expectRoundTrip(sample(`gameinfo/${name}`));
  });
});

test.each(SAVED_FORMS)("a trial leaves no byte changed in a file saved with %s", (_, save) => {
  expectRoundTrip(save(gameinfoText(["addons", "my mods"])));
});

test("a line that shares its line with others takes none of them along", () => {
  const bytes = Buffer.from("GameInfo { FileSystem { SearchPaths { Game citadel/addons Game citadel } } }");
  const during = mountTrial(bytes, { folders: [], withoutLanguage: false });
  expect(inspectGameinfo(during).trial).toEqual({ modMounts: [] });
  expect(inspectGameinfo(unmountTrial(during))).toEqual(inspectGameinfo(bytes));
});

test("a line that a manager wrote again meanwhile is not there twice afterwards", () => {
  const during = text(mountTrial(Buffer.from(gameinfoText(["addons"])), trial));
  const rewritten = Buffer.from(during.replace(/Mod\s+citadel/, "Game citadel/addons\r\n$&"));
  expect(inspectGameinfo(rewritten).trial.modMounts).toContain("citadel/addons");
  expect(inspectGameinfo(unmountTrial(rewritten)).mounts).toEqual(["citadel/addons", "citadel", "core"]);
});
