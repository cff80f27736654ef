import { ruleAppliesTo } from "@modmend/rule";
import { playerRules } from "../../rules.js";
import type { InstalledMod } from "../survey/installed-mod.js";
import { PACK_LOOSE_FILES } from "../survey/loose-files.js";
import type { SearchOrder, Source } from "./search-order.js";
import type { Reason } from "./types.js";
import { counted, namesOf } from "./wording.js";

interface Shadow {
  readonly source: Source;
  readonly mods: readonly InstalledMod[];
  readonly paths: string[];
}

/** Who supplies a mod's paths in its place. An equal file hides nothing, and nor does a repair that serves the mod. */
export async function shadowReasons(
  order: SearchOrder,
  mod: InstalledMod,
  paths: readonly string[],
): Promise<Reason[]> {
  const shadows = new Map<string, Shadow>();
  const isOwn = (source: Source, path: string) => source.modsBehind(path).some(({ id }) => id === mod.id);
  for (const path of paths) {
    const source = order.winner(path);
    if (!source || isOwn(source, path)) continue;
    const own = order.loaded.find((it) => it.kind === "mod" && isOwn(it, path) && it.files.has(path));
    if (!own || (await own.files.stamp(path)) === (await source.files.stamp(path))) continue;
    const mods = source.modsBehind(path);
    const key = [source.kind === "mod" ? source.kind : source.file, ...mods.map(({ id }) => id)].join();
    const shadow = shadows.get(key) ?? { source, mods, paths: [] };
    shadows.set(key, shadow);
    shadow.paths.push(path);
  }
  return [...shadows.values()].map((shadow) => describeShadow(shadow, mod, paths.length));
}

function describeShadow({ source, mods, paths }: Shadow, mod: InstalledMod, total: number): Reason {
  const share =
    paths.length < total
      ? `${paths.length} of its ${total} files`
      : total > 1
        ? `all ${counted(total, "file")} of it`
        : "its file";
  const [rival] = mods;
  const who = source.kind === "overlay" && rival ? `The repair of ${namesOf(mods)}` : `${source.name} (${source.file})`;
  const message = `${who} loads first and replaces ${share}.`;
  return {
    code: "shadowed",
    message,
    nextStep: remedy({ source, mods, paths }, mod),
    paths,
    by: rival?.id ?? source.name,
  };
}

function remedy({ source, mods, paths }: Shadow, { id, manager }: InstalledMod): string {
  if (source.kind === "loose") return PACK_LOOSE_FILES;
  if (source.kind === "layer")
    return `That folder is another tool's, and may hold this mod's repair. Manage it in that tool.`;
  if (mods.length === 0) return 'Run "modmend fix --all" to bring the overlay up to date.';
  const merges = (path: string) =>
    playerRules.some(
      (rule) => rule.scope !== "mod" && (rule.combines ?? "winner") !== "winner" && ruleAppliesTo(rule, path),
    );
  if (paths.every(merges))
    return `Run "modmend fix ${[id, ...mods.map((it) => it.id)].join(" ")}" to merge their changes.`;
  const move = manager
    ? `Move this mod above it in ${manager}`
    : `Run "modmend mods order ${id}" to put this mod first`;
  return `${move}, or turn ${namesOf(mods)} off.`;
}
