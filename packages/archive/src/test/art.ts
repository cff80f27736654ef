import { compileKv3 } from "@modmend/fixtures";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { createResource, writeResource } from "@modmend/resource";

export const HEROES = "scripts/heroes.vdata_c";
export const OLD = "models/heroes_staging/synth";
export const NEW = "models/heroes_wip/pocket";

export const text = (value) => new TextEncoder().encode(value);
const kv3Text = (rows) =>
  JSON.stringify(rows)
    .replace(/"(\w+)":/g, " $1 = ")
    .replace(/,(?= \w+ = )/g, "");
export const table = (rows) => compileKv3(kv3Text(rows));
export const texture = (shade = 1) => buildTexture({ shade });
export const material = (...textures) =>
  buildMaterial({ textures: Object.fromEntries(textures.map((path, n) => [`g_t${n}`, path.slice(0, -2)])) });

/** A compiled file that only names others, which is all that the walk reads of a model or a particle. */
export function naming(...paths) {
  const resource = createResource({ version: 1, blocks: [{ kind: "DATA", content: new Uint8Array(4) }] });
  return writeResource(resource.withReferences(paths));
}

export function heroArt(folder, name) {
  return {
    [`${folder}/${name}.vmdl_c`]: naming(`${folder}/body.vmat_c`),
    [`${folder}/body.vmat_c`]: material(`${folder}/body.vtex_c`),
    [`${folder}/body.vtex_c`]: texture(),
  };
}

export const heroTable = (models) =>
  table(Object.fromEntries(Object.entries(models).map(([row, model]) => [row, { m_strModelName: `${model}.vmdl` }])));

/** A game that has reworked a hero and kept the old files. */
export const reworkedGame = {
  [HEROES]: heroTable({ hero_synth: `${NEW}/pocket`, hero_haze: "models/heroes_staging/haze/haze" }),
  ...heroArt(OLD, "synth"),
  ...heroArt(NEW, "pocket"),
  ...heroArt("models/heroes_staging/haze", "haze"),
  "sounds/step.vsnd_c": naming(),
};

export const historyWith = (hero, model) => ({
  series: async () => undefined,
  enums: async () => undefined,
  modelBindings: async () => ({ digest: model, bindings: [{ hero, field: "m_strModelName", model }] }),
});

export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));

export const codes = ({ findings }) => findings.map(({ code }) => code);

/** A file set that lists the paths whose content was read. */
export function watched(files) {
  const read = [];
  const readAndNote = (path) => {
    read.push(path);
    return files.read(path);
  };
  return { read, files: { ...files, read: readAndNote } };
}
