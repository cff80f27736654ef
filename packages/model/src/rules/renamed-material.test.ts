import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildModelResource, humanoid } from "@modmend/fixtures/model";
import { writeResource } from "@modmend/resource";
import { readModel, withMaterial } from "@modmend/resource/model";
import { expect, test } from "vitest";
import { materialsOf } from "../materials/find-successors.js";
import { open, PATH, run } from "../test/scene.js";
import { modelReferences } from "./references.js";
import { judgeRenamedMaterial, renamedMaterial } from "./renamed-material.js";

const named = (name) => (name.includes("/") ? `${name}.vmat` : `models/heroes/knight/${name}.vmat`);

/** A model that draws with its first material. The others are in a group. */
function model([first, ...rest], mesh) {
  const spec = humanoid({ material: named(first) });
  const meshes = spec.meshes.map((it) => ({ ...it, name: mesh }));
  return readModel(buildModelResource({ ...spec, meshes, materialGroups: [{ name: "", materials: rest.map(named) }] }));
}

function follow(old, today, { missing = old.filter((it) => !today.includes(it)), mesh = "remade" } = {}) {
  const { outputs } = judgeRenamedMaterial({
    mod: model(old, mesh),
    game: model(today, "body"),
    missing: missing.map(named),
  });
  return outputs && materialsOf(readModel(outputs[0].content));
}

test.each([
  ["the only material that is new", ["armour", "eyes"], ["plate", "eyes"]],
  ["files that kept their names", ["old/body", "old/head"], ["body", "head"]],
  ["names that gained a part", ["body", "head"], ["body_v2", "knight_head"]],
])("follows %s", (_, old, today) => {
  expect(follow(old, today)).toEqual(today.map(named));
});

test("follows a surface that the skin kept, and no longer lists the old name", () => {
  expect(follow(["armour"], ["plate", "cloth"], { mesh: "body" })).toEqual([named("plate")]);
  const { outputs } = judgeRenamedMaterial({
    mod: model(["armour"]),
    game: model(["plate"]),
    missing: [named("armour")],
  });
  expect(outputs[0].content.references().map(({ name }) => name)).toSatisfy(
    (names) => names.includes(named("plate")) && !names.includes(named("armour")),
  );
});

test.each([
  ["two materials could be it", ["armour"], ["plate", "cloth"]],
  ["two would share one", ["old/body", "older/body"], ["body"]],
  ["only one of two has a successor", ["old/body", "cape"], ["body"]],
  ["it is the author's own, and was left out", ["materials/by_me/chrome"], ["plate"]],
  ["the game lacks the successor too", ["armour"], ["plate"], { missing: ["armour", "plate"] }],
  ["nothing is missing", ["armour"], ["plate"], { missing: [] }],
])("leaves a model alone when %s", (_, old, today, options) => {
  expect(follow(old, today, options)).toBeUndefined();
});

test.skipIf(!hasCorpus())(
  "a real hero's model follows a renamed material, and nothing else of it changes",
  async () => {
    const bytes = readCorpus("deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet/anim_ref.vmdl_c");
    const callsOf = ({ meshes }) => meshes.flatMap((mesh) => mesh.drawCalls.map((call) => ({ mesh, call })));
    const [old, ...others] = materialsOf(open(bytes));
    const renamed = old.replace(/[^/]+$/, "reworked.vmat");
    const today = callsOf(open(bytes))
      .filter(({ call }) => call.material === old)
      .reduce((it, { mesh, call }) => withMaterial(it, mesh, call, renamed), open(bytes).resource)
      .withoutReferences([old]);
    const materials = Object.fromEntries([renamed, ...others].map((name) => [`${name}_c`, new Uint8Array()]));
    const game = { [PATH]: writeResource(today), ...materials };
    const { files, findings } = await run([renamedMaterial, modelReferences], { [PATH]: bytes }, game);
    expect(findings.filter(({ code }) => code === "missing-material")).toEqual([]);
    expect(Buffer.from(files.get(PATH)).equals(game[PATH])).toBe(true);
  },
);
