import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { buildTexture } from "@modmend/fixtures/material";
import { readFolder } from "@modmend/fixtures/node";
import { texturesOf } from "@modmend/material";
import { readResource } from "@modmend/resource";
import { describe, expect, test } from "vitest";
import { setUpGame } from "../test/player.js";
import { check } from "./index.js";

const under = (source, folder) =>
  Object.fromEntries(
    Object.entries(readFolder(corpusPath("deadlock/loose", source, folder))).map(([path, bytes]) => [
      `${folder}/${path}`,
      bytes,
    ]),
  );
const materialsIn = (files) => Object.entries(files).filter(([path]) => path.endsWith(".vmat_c"));

async function checkOver(packed, mod) {
  const { options } = await setUpGame({ build: "9000", packed }, { mods: [mod] });
  return (await check(options)).mods[0];
}

describe.skipIf(!hasCorpus())("real materials", () => {
  test("the game's own, installed over themselves, get no repair and no material finding", async () => {
    const vanilla = Object.fromEntries(materialsIn(under("vpkmerge", "models/heroes_wip/necro/materials")));
    const { repairs, findings, checked } = await checkOver(vanilla, vanilla);
    expect([repairs, findings.filter(({ rule }) => !rule.startsWith("archive/"))]).toEqual([[], []]);
    expect(checked).toContainEqual(expect.objectContaining({ rule: "material/interface", resources: 2 }));
  });

  test("Fathom's missing textures are listed, and leave its status as it is with them", async () => {
    const mod = under("purple-hand-hero-draft", "models/heroes_epic/fathom/materials");
    const [[, other]] = materialsIn(under("vpkmerge", "models/heroes_wip/necro/materials"));
    const game = Object.fromEntries(materialsIn(mod).map(([path]) => [path, other]));
    const textures = materialsIn(mod).flatMap(([, bytes]) => texturesOf(readResource(bytes)));
    const supplied = Object.fromEntries(textures.map(({ texture }) => [`${texture}_c`, buildTexture()]));
    const missing = ({ findings }) => findings.filter(({ code }) => code === "missing-texture");

    const [lacking, whole] = [await checkOver(game, mod), await checkOver({ ...game, ...supplied }, mod)];
    expect(missing(lacking)).toContainEqual(expect.objectContaining({ place: "g_tColor", severity: "warning" }));
    expect([lacking.status, lacking.symptoms.leaves]).toEqual(["works", ["appearance"]]);
    expect([whole.status, missing(whole)]).toEqual(["works", []]);
  });
});
