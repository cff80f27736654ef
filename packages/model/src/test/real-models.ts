import { equalBytes } from "@modmend/binary/internal";
import { readCorpus } from "@modmend/fixtures/corpus";
import { IDENTITY } from "@modmend/pose";
import { writeResource } from "@modmend/resource";
import { moveInfluence, readModel, withAttachments, withKeyValues } from "@modmend/resource/model";
import { animationFiles, HEROES, heroTable, open } from "./scene.js";

export const UNICORN = "models/heroes_wip/unicorn/unicorn.vmdl_c";

const opened = new Map();
function real(name) {
  if (!opened.has(name))
    opened.set(name, open(readCorpus(`deadlock/loose/purple-hand-hero-draft/models/heroes_epic/${name}.vmdl_c`)));
  return opened.get(name);
}
/** A vanilla hero, a skin for her, and a model from before NM animation. */
export const celeste = () => real("violet/anim_ref");
export const violet = () => real("violet/violet");
export const fathom = () => real("fathom/fathom");

export const bytesOf = (model) => writeResource(model.resource);
export const editText = (model, edit) => readModel(withKeyValues(model.resource, edit(model.keyValues)));
export const editPoints = (model, edit) =>
  readModel(model.meshes.reduce((draft, mesh) => withAttachments(draft, mesh, edit(mesh.attachments)), model.resource));

export const withCurrentPivots = (model, pivots = /_pivot$/) =>
  editPoints(model, (points) =>
    points.map((point) =>
      pivots.test(point.name)
        ? moveInfluence(point, 0, { offset: [0, 0, point.influences[0].offset[1]], rotation: IDENTITY.rotation })
        : point,
    ),
  );

export function withoutBindings({ resource }) {
  const data = resource.kv3("DATA").deleteIn(["m_animGraph2Refs"]).deleteIn(["m_vecNmSkeletonRefs"]);
  return readModel(resource.withBlock("DATA", data));
}

/** A model's named bones as an NM skeleton has them: Z-up, with the root at the identity. */
export function sampledBones({ rig }, except = []) {
  const bones = rig.filter(({ name }) => !name.startsWith("$") && !except.includes(name));
  return bones.map(({ name, parent, local }) => ({
    name,
    parent: rig[parent]?.name,
    ...(parent < 0 ? IDENTITY : local),
  }));
}

/** No real game is in the corpus, so the skeleton, graphs and hero table around a real model are built. */
export function gameAround(model, sampled = sampledBones(model)) {
  const { graphs, skeletons } = model.bindings;
  const spec = { graphs: graphs.map(({ graph }) => graph), skeleton: skeletons[0] };
  return {
    [UNICORN]: bytesOf(model),
    [HEROES]: heroTable({ hero_unicorn: UNICORN }),
    ...animationFiles(spec, sampled),
  };
}

/** The kinds of block whose bytes differ. It throws unless both have the same blocks in the same order. */
export function changedBlocks({ resource: before }, { resource: after }) {
  const [a, b] = [before, after].map(({ blocks }) => blocks.map(({ kind }) => kind).join());
  if (a !== b) throw new Error(`The blocks ${a} became ${b}.`);
  const changed = before.blocks.filter(({ index }) => !equalBytes(before.block(index), after.block(index)));
  return [...new Set(changed.map(({ kind }) => kind))];
}
