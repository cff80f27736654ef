import type { Symptom } from "@modmend/plan";

const CLUTTER = [
  /(?:^|\/)(?:node_modules|\.git|\.svn|\.vs|\.vscode|\.idea|__macosx|__pycache__)\//,
  /(?:^|\/)(?:desktop\.ini|thumbs\.db|\.ds_store|\.git[a-z]+|\._[^/]*|package(?:-lock)?\.json)$/,
  /(?:^|\/)(?:(?:readonly_)?tools_[a-z_]+\.(?:bin|sqlite3[a-z-]*)|cache_\d+\.soc)$/,
  /\.(?:bak|old|orig|tmp|log|lnk|url|zip|rar|7z|exe|bat|cmd|ps1|py|pyc|blend\d?|xcf|kra)$/,
];
/** Images, sounds and web files count only in the folders where the game has them: elsewhere they may be previews. */
const SOURCES = [
  /\.(?:vdata|vmdl|vmat|vtex|vpcf|vsnd|vsndevts|vanmgrph|vnmclip|vnmskel|vnmgraph|vxml|vcss|vjs|vts|fbx|dmx|smd)$/,
  /(?:^|\/)panorama\/.*\.(?:xml|css|js|ts|svg)$/,
  /(?:^|\/)(?:panorama|materials|models)\/.*\.(?:png|psd|tga|jpe?g)$/,
  /(?:^|\/)sounds\/.*\.(?:wav|mp3)$/,
];
/** The kinds that are loaded only when another file names them, or at a path that the game ships. */
const LOADED_BY_NAME =
  /\.v(?:mdl|mesh|mat|tex|snd|pcf|xml|css|js|ts|svg|nmclip|nmskel|nmgraph|anmgrph|phys|anim|agrp|seq|morf|data|sndevts)_c$/;
/** The game's code builds these names, or loads whatever it finds here. Maps are archives of their own. */
const LOADED_BY_CONVENTION = /^(?:maps\/|scripts\/.*\.vdata_c$|soundevents\/.*\.vsndevts_c$)/;
const SYMPTOMS: readonly (readonly [RegExp, Symptom])[] = [
  [/\.(?:vsnd|vsndevts|wav|mp3)(?:_c)?$/, "sound"],
  [/(?:^|\/)panorama\//, "interface"],
  [/\.(?:vmdl|vmesh|vphys|fbx|dmx|smd)(?:_c)?$/, "model"],
  [/\.v(?:nm[a-z]+|anmgrph|anim|agrp|seq)(?:_c)?$/, "animations"],
  [/\.(?:vdata|vdata_c|txt)$/, "gameData"],
];

/** A leftover of the author's tools or operating system. */
export function isClutter(path: string): boolean {
  return CLUTTER.some((pattern) => pattern.test(path));
}

/** Whether a mod's file is a source that the game needs compiled. */
export function isUncompiled(path: string): boolean {
  return !path.endsWith("_c") && SOURCES.some((pattern) => pattern.test(path));
}

/** Whether the game may load a file that nothing we can read names. An unknown kind may be. */
export function isLoadedByConvention(path: string): boolean {
  return !isUncompiled(path) && (!LOADED_BY_NAME.test(path) || LOADED_BY_CONVENTION.test(path));
}

/** Whether a file is part of how something in the world looks. */
export function isAppearance(path: string): boolean {
  return /\.v(?:mdl|mesh|mat|tex)_c$/.test(path) && !path.startsWith("panorama/");
}

/** Whether a file names no others. These are nearly all of a large mod. */
export function isMedia(path: string): boolean {
  return /\.v(?:tex|snd|svg)_c$/.test(path);
}

/** What a player would miss if these files did nothing: the symptom of most of them. */
export function symptomOf(paths: readonly string[]): Symptom {
  const counts = new Map<Symptom, number>();
  for (const path of paths) {
    const symptom = SYMPTOMS.find(([pattern]) => pattern.test(path))?.[1] ?? "appearance";
    counts.set(symptom, (counts.get(symptom) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "appearance";
}
