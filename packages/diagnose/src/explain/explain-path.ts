import { normalizePath } from "@modmend/binary";
import { extensionOf, fileName } from "@modmend/binary/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import type { Advice, PathExplanation, PathProvider } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import { compiledPath, isSourcePath } from "@modmend/resource";
import { nearestNames } from "@modmend/rule";
import { namesOf } from "./names-of.js";
import { readSearchOrder, type SearchOrder, type Source } from "./search-order.js";

export async function explainPath(inventory: Inventory, typed: string): Promise<PathExplanation> {
  const order = await readSearchOrder(inventory);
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
  const compiled = isSourcePath(path) ? compiledPath(path) : path;
  return [compiled, path].find((it) => [...loaded, ...notLoaded].some(({ files }) => files.has(it))) ?? compiled;
}

function describe(source: Source, path: string, state: PathProvider["state"]): PathProvider {
  const { kind, name, file } = source;
  const mods = source.modsBehind(path);
  const note =
    source.notLoaded ?? (kind === "overlay" && mods.length > 0 ? `Repaired from ${namesOf(mods)}.` : undefined);
  return { kind, name, file, ...(kind !== "overlay" && mods[0] && { mod: mods[0].id }), state, ...(note && { note }) };
}

function conclude(order: SearchOrder, path: string, providers: readonly PathProvider[]) {
  const winner = order.winner(path);
  const idle = providers.find(({ state, mod }) => state === "notLoaded" && mod);
  const whyIdle = idle && explainStep(idle, `To get ${idle.name} loaded`);
  if (!winner) {
    const who = providers.length > 0 ? "Nothing that the game loads" : "Neither the game nor any mod";
    return { summary: `${who} provides ${path}.`, ...whyIdle };
  }
  if (winner.kind === "game")
    return { summary: `The game loads its own ${path}: no loaded mod replaces it.`, ...whyIdle };
  const summary = `${winner.name} provides ${path}.${order.game.has(path) ? "" : " The game has no such file of its own."}`;
  if (providers.some(({ kind, state }) => kind === "overlay" && state !== "wins")) {
    return {
      summary,
      nextStep: "Its repair is not in place. Launch through modmend, or fix the mods again.",
      next: action("fix"),
    };
  }
  const shown = new Set(winner.modsBehind(path).map(({ id }) => id));
  const hidden = providers.find(({ state, mod }) => state === "hidden" && mod && !shown.has(mod));
  return { summary, ...(hidden && explainStep(hidden, `To use the copy in ${hidden.name}`)) };
}

function explainStep({ mod = "" }: PathProvider, aim: string): Advice {
  return { nextStep: `${aim}, find out what is in its way.`, next: action("explain", mod) };
}

function nearestPaths({ loaded }: SearchOrder, path: string): string[] {
  const name = fileName(path);
  const folder = path.slice(0, path.length - name.length);
  const paths = [...new Set(loaded.flatMap(({ files }) => files.paths(extensionOf(path) || undefined)))].sort();
  const sameName = paths.filter((it) => it.endsWith(`/${name}`));
  const beside = paths.filter((it) => it.startsWith(folder)).map((it) => it.slice(folder.length));
  return [...new Set([...sameName, ...nearestNames(name, beside).map((it) => folder + it)])].slice(0, 3);
}
