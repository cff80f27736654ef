import { compileKv3 } from "@modmend/fixtures";
import { buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { emptyHistory } from "@modmend/history";
import { quatFromAxisAngle } from "@modmend/pose";
import { multiplyQuats } from "@modmend/pose/internal";
import { readResource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import { testRule } from "@modmend/rule/testing";

export const STEM = "models/robots/walker/walker";
export const PATH = `${STEM}.vmdl_c`;
export const SKELETON = `${STEM}.vnmskel_c`;
export const HEROES = "scripts/heroes.vdata_c";

export const current = (options = {}) => humanoid({ path: STEM, ...options });
export const legacy = (options = {}) => current({ bound: false, ...options });
export const open = (bytes) => readModel(readResource(bytes));
export const codes = (reports) => reports.map(({ code }) => code);
export const rulesOf = (reports) => reports.map(({ rule }) => rule);
export const warnings = ({ findings, refusals }) => [...findings, ...refusals].filter((it) => it.severity !== "info");

/** Rows are a model's path, or `[path, "further members"]`. */
export function heroTable(rows) {
  const lines = Object.entries(rows).map(([hero, row]) => {
    const [path, more = ""] = [row].flat();
    return `${hero} = { m_strModelName = resource_name:"${path.replace(/_c$/, "")}" ${more} }`;
  });
  return compileKv3(`{ generic_data_type = "CitadelHeroData_t"\n${lines.join("\n")}\n}`);
}

/** A history in which each hero has had the listed models. */
export function observed(rows) {
  const bindings = Object.entries(rows).flatMap(([hero, paths]) =>
    [paths].flat().map((path) => ({ hero, field: "m_strModelName", model: path.replace(/_c$/, "") })),
  );
  return { ...emptyHistory, modelBindings: async () => ({ digest: JSON.stringify(rows), bindings }) };
}

/** The skeleton and graphs that a model's bindings name. */
export function animationFiles({ graphs = {}, skeleton }, bones) {
  if (!skeleton) return {};
  const graphFiles = Object.values(graphs).map((graph) => [`${graph}_c`, buildGraph({ skeleton })]);
  return { [`${skeleton}_c`]: buildSkeleton({ id: skeleton, bones }), ...Object.fromEntries(graphFiles) };
}

/** A game with one hero, whose skeleton samples every bone of its model unless `sampled` says otherwise. */
export function gameOf(spec = current(), { sampled = spec.bones, path = `${spec.name}_c` } = {}) {
  return { [path]: buildModel(spec), [HEROES]: heroTable({ hero_walker: path }), ...animationFiles(spec, sampled) };
}

/** Runs rules on one model at the hero's path. `mod` and `game` are specs, or files by path. */
export async function run(rules, mod, game = current(), input = {}) {
  const result = await testRule(rules, {
    mod: mod.bones ? { [PATH]: buildModel(mod) } : mod,
    game: game.bones ? gameOf(game) : game,
    path: PATH,
    ...input,
  });
  return { ...result, model: result.output && open(result.output) };
}

export const withBone = (spec, name, change) => ({
  ...spec,
  bones: spec.bones.map((bone) => (bone.name === name ? { ...bone, ...(change.call ? change(bone) : change) } : bone)),
});
export const addBones = (spec, ...bones) => ({ ...spec, bones: [...spec.bones, ...bones] });
export const withText = (spec, members) => ({ ...spec, keyValues: { ...spec.keyValues, ...members } });
export const withPoint = (spec, name, change) => ({
  ...spec,
  attachments: spec.attachments.map((point) => (point.name === name ? { ...point, ...change } : point)),
});
export const withoutPoints = (spec, pattern) => ({
  ...spec,
  attachments: spec.attachments.filter(({ name }) => !pattern.test(name)),
});
export const CAMERA_POINTS = /^(near_|far_|gunaim_|portrait_)|_pivot$/;
export const withoutCamera = (spec) =>
  withText(withoutPoints(spec, CAMERA_POINTS), { CitadelCameraSettings_t: undefined, AttachmentCameraData: undefined });

export const shifted = (by) => (bone) => ({
  position: (bone.position ?? [0, 0, 0]).with(0, (bone.position?.[0] ?? 0) + by),
});
export const turn = (rotation, radians) => multiplyQuats(rotation, quatFromAxisAngle([1, 0, 0], radians));
export const turned = (radians) => (bone) => ({ rotation: turn(bone.rotation ?? [0, 0, 0, 1], radians) });
export const resized = (spec, factor) => ({
  ...spec,
  bones: spec.bones.map((bone) => ({ ...bone, position: (bone.position ?? [0, 0, 0]).map((it) => it * factor) })),
});
