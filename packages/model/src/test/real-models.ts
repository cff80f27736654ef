import { equalBytes } from "@modmend/binary/internal";
import { bytesOf, editPoints } from "@modmend/fixtures/skins";
import { IDENTITY } from "@modmend/pose";
import { moveInfluence } from "@modmend/resource/model";
import { animationFiles, HEROES, heroTable } from "./scene.js";

export const UNICORN = "models/heroes_wip/unicorn/unicorn.vmdl_c";

export { bytesOf, celeste, editPoints, editText, fathom, violet, withoutBindings } from "@modmend/fixtures/skins";

export const withCurrentPivots = (model, pivots = /_pivot$/) =>
  editPoints(model, (points) =>
    points.map((point) =>
      pivots.test(point.name)
        ? moveInfluence(point, 0, { offset: [0, 0, point.influences[0].offset[1]], rotation: IDENTITY.rotation })
        : point,
    ),
  );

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
