import { type ByteSource, normalizePath } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import { compiledPath, readResource } from "@modmend/resource";

/** The game's top-level folders, each with the kinds of file that are usually in it, the likeliest folder first. */
const KINDS_BY_FOLDER: Readonly<Record<string, readonly string[]>> = {
  models: ["vmdl", "vmesh", "vnmclip", "vnmskel", "vnmgraph", "vanmgrph", "vphys", "vanim", "vagrp", "vmorf"],
  materials: ["vmat", "vtex"],
  particles: ["vpcf", "vsnap"],
  panorama: ["vxml", "vcss", "vjs", "vts", "vsvg", "xml", "css", "js"],
  scripts: ["vdata"],
  sounds: ["vsnd"],
  soundevents: ["vsndevts"],
  soundstacks: ["vsndstck"],
  resource: ["txt"],
  animgraphs: [],
  maps: ["vmap"],
  postprocessing: ["vpost"],
  shaders: [],
};
/** Folders that also hold the assets of what is in them. */
const MIXED_FOLDERS = ["models", "materials", "particles", "panorama", "animgraphs", "maps"];
const MAX_SEARCHED_BYTES = 256 * 2 ** 20;

export const GAME_FOLDERS: ReadonlySet<string> = new Set(Object.keys(KINDS_BY_FOLDER));

/** Works out where a loose file belongs in the game. `undefined` when it is no game file. */
export async function placeFile(source: ByteSource, location: string) {
  const place = normalizePath(location);
  const parts = place.split("/");
  const name = parts.at(-1) ?? place;
  const kind = /\.([a-z0-9]+?)(_c)?$/.exec(name)?.[1] ?? "";
  const home = Object.keys(KINDS_BY_FOLDER).find((folder) => KINDS_BY_FOLDER[folder]?.includes(kind));
  const recorded = await recordedPath(source, name);
  if (recorded && `/${place}`.endsWith(`/${recorded}`)) return { path: recorded, from: "its folders" };
  const compiled = name.endsWith("_c");
  const fits = (folder: string) => folder === home || (compiled && kind !== "vdata" && MIXED_FOLDERS.includes(folder));
  const start = kind === "vdata" || kind === "txt" ? parts.findLastIndex(fits) : parts.findIndex(fits);
  if (start >= 0) return { path: parts.slice(start).join("/"), from: "its folders" };
  if (recorded) return { path: recorded, from: "the record that the compiler left in it" };
  const textFamily = /^(citadel_.+)_[a-z]+\.txt$/.exec(name)?.[1];
  if (textFamily) return { path: `resource/localization/${textFamily}/${name}`, from: "its name" };
  if (!compiled && !(home && kind.startsWith("v"))) return undefined;
  const subfolder = { vxml: "layout/", vcss: "styles/", vjs: "scripts/" }[kind] ?? "";
  return { path: `${home ?? "models"}/${subfolder}${name}`, from: "its name alone" };
}

/** The compiler lists a resource's inputs, and its own source is among them. */
async function recordedPath(source: ByteSource, name: string): Promise<string | undefined> {
  if (source.size > MAX_SEARCHED_BYTES) return undefined;
  return ifReadable(async () => {
    const inputs = readResource(await source.read(0, source.size))
      .kv3("RED2")
      .object()
      .array("m_InputDependencies");
    return inputs
      .objects()
      .map((input) => compiledPath(normalizePath(input.string("m_RelativeFilename"))))
      .find((path) => path.endsWith(`/${name}`) && !path.split("/").includes(".."));
  });
}
