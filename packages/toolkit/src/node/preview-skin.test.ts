import { buildModel, humanoid } from "@modmend/fixtures/model";
import { expect, test } from "vitest";
import { sampleInstall } from "../test/sample.js";
import { previewSkin } from "./index.js";

const KNIGHT = "models/heroes/knight/knight.vmdl_c";

test("a model that is repaired has a second figure, and one that the game lacks is shown alone", async () => {
  const { install, options } = await sampleInstall();
  const file = "models/props/statue.vmdl_c";
  await install.addMod(8, { [file]: buildModel(humanoid({ path: "models/props/statue" })) });
  const alone = await previewSkin({ ...options, mod: "addons/pak08_dir.vpk", file });
  expect([alone.before.bones.length > 0, alone.after]).toEqual([true, undefined]);
  const repaired = await previewSkin({ ...options, mod: "Clockwork Knight", file: KNIGHT });
  expect(repaired.after.bones.length).toBeGreaterThan(0);
});

test("a file that the mod lacks is refused with the mod's name", async () => {
  const { options } = await sampleInstall();
  await expect(previewSkin({ ...options, mod: "Paper Archer", file: KNIGHT })).rejects.toMatchObject({
    code: "no-such-file",
    message: `Paper Archer has no file ${KNIGHT}.`,
  });
});
