import { normalizePath } from "@modmend/binary";
import { nearestNames } from "@modmend/rule";
import type { Survey } from "../survey/survey.js";
import { readSearchOrder, type SearchOrder, type Source } from "./search-order.js";
import type { PathExplanation, PathProvider, Worded } from "./types.js";
import { namesOf } from "./wording.js";

export async function explainPath(survey: Survey, typed: string): Promise<Worded<PathExplanation>> {
  const order = await readSearchOrder(survey);
  const path = resolvePath(order, typed);
  const has = ({ files }: Source) => files.has(path);
  const providers = [
    ...order.loaded.filter(has).map((source, index) => describe(source, path, index === 0 ? "wins" : "hidden")),
    ...order.notLoaded.filter(has).map((source) => describe(source, path, "notLoaded")),
  ];
  const nearest = providers.length > 0 ? [] : nearestPaths(order, path);
  return { kind: "path", path, providers, nearest, ...conclude(order, path, providers) };
}

/** People and logs name sources, with either slash. Archives hold what they compile to. */
export function resolvePath({ loaded, notLoaded }: SearchOrder, typed: string): string {
  const path = normalizePath(
    typed
      .replace(/^["']|["']$/g, "")
      .replace(/^(?:s2r|file):\/\//i, "")
      .replace(/^\{resources\}/i, "panorama")
      .replace(/^\{images\}/i, "panorama/images"),
  ).replace(/^(?:\.\/|(?:.*\/)?(?:game\/)?citadel\/)/, (start) =>
    /^(?:\.|citadel)\/$|game\/citadel\/$/.test(start) ? "" : start,
  );
  const compiled = path
    .replace(/\.(xml|css|js|ts|svg)$/, ".v$1")
    .replace(/\.(png|psd|tga|jpg)$/, "_$1.vtex")
    .replace(/\.(?:wav|mp3)$/, ".vsnd")
    .replace(/\.v[a-z]+$/, "$&_c");
  return [compiled, path].find((it) => [...loaded, ...notLoaded].some(({ files }) => files.has(it))) ?? compiled;
}

function describe(source: Source, path: string, state: PathProvider["state"]): PathProvider {
  const { kind, name, file } = source;
  const mods = source.modsBehind(path);
  const note =
    source.notLoaded ?? (kind === "overlay" && mods.length > 0 ? `Repaired from ${namesOf(mods)}.` : undefined);
  return { kind, name, file, ...(kind === "mod" && mods[0] && { mod: mods[0].id }), state, ...(note && { note }) };
}

function conclude(order: SearchOrder, path: string, providers: readonly PathProvider[]) {
  const winner = order.winner(path);
  const idle = providers.find(({ state, mod }) => state === "notLoaded" && mod);
  const whyIdle = idle && { nextStep: `Run "modmend explain ${idle.mod}" to see how to get ${idle.name} loaded.` };
  if (!winner) {
    const who = providers.length > 0 ? "Nothing that the game loads" : "Neither the game nor any mod";
    return { summary: `${who} provides ${path}.`, ...whyIdle };
  }
  if (winner.kind === "game")
    return { summary: `The game loads its own ${path}: no loaded mod replaces it.`, ...whyIdle };
  const summary = `${winner.name} provides ${path}.${order.game.has(path) ? "" : " The game has no such file of its own."}`;
  if (providers.some(({ kind, state }) => kind === "overlay" && state !== "wins")) {
    return { summary, nextStep: 'Its repair is not in place. Run "modmend fix --all", or launch through modmend.' };
  }
  const shown = new Set(winner.modsBehind(path).map(({ id }) => id));
  const hidden = providers.filter(({ state, mod }) => state === "hidden" && mod && !shown.has(mod));
  const step = `To use the copy in ${hidden[0]?.name}, run "modmend explain ${hidden[0]?.mod}".`;
  return { summary, ...(hidden.length > 0 && { nextStep: step }) };
}

function nearestPaths({ loaded }: SearchOrder, path: string): string[] {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const folder = path.slice(0, path.length - name.length);
  const paths = [...new Set(loaded.flatMap(({ files }) => files.paths(/\.([^./]+)$/.exec(path)?.[1])))].sort();
  const sameName = paths.filter((it) => it.endsWith(`/${name}`));
  const beside = paths.filter((it) => it.startsWith(folder)).map((it) => it.slice(folder.length));
  return [...new Set([...sameName, ...nearestNames(name, beside).map((it) => folder + it)])].slice(0, 3);
}
