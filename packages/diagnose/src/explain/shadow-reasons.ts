import type { InstalledMod } from "@modmend/overlay/node/internal";
import type { Advice, Reason } from "@modmend/plan/internal";
import { action, counted } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { isMergeable } from "@modmend/rule/internal";
import { namesOf } from "./names-of.js";
import type { SearchOrder, Source } from "./search-order.js";

interface Shadow {
  readonly source: Source;
  readonly mods: readonly InstalledMod[];
  readonly paths: string[];
}

/** Who supplies a mod's paths in its place. An equal file hides nothing, and nor does one that has its `merged` edits. */
export async function shadowReasons(
  rules: readonly Rule[],
  order: SearchOrder,
  mod: InstalledMod,
  paths: readonly string[],
  merged: ReadonlySet<string>,
): Promise<Reason[]> {
  const shadows = new Map<string, Shadow>();
  const isOwn = (source: Source, path: string) => source.modsBehind(path).some(({ id }) => id === mod.id);
  for (const path of paths) {
    const source = order.winner(path);
    if (!source || isOwn(source, path)) continue;
    if (merged.has(path) && source.kind !== "layer") continue;
    const own = order.loaded.find((it) => it.kind !== "overlay" && isOwn(it, path) && it.files.has(path));
    if (!own || (await own.files.stamp(path)) === (await source.files.stamp(path))) continue;
    const mods = source.modsBehind(path);
    const key = [source.kind === "mod" ? source.kind : source.file, ...mods.map(({ id }) => id)].join();
    const shadow = shadows.get(key) ?? { source, mods, paths: [] };
    shadows.set(key, shadow);
    shadow.paths.push(path);
  }
  return [...shadows.values()].map((shadow) => ({
    ...describeShadow(shadow, paths.length),
    ...remedy(rules, shadow, mod),
  }));
}

function describeShadow({ source, mods, paths }: Shadow, total: number): Reason {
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
    paths,
    by: rival?.id ?? source.name,
  };
}

function remedy(
  rules: readonly Rule[],
  { source, mods, paths }: Shadow,
  { id, manager, choice }: InstalledMod,
): Advice {
  if (source.kind === "layer")
    return { nextStep: "That folder is another tool's, and may hold this mod's repair. Manage it in that tool." };
  if (mods.length === 0) return { nextStep: "Bring the overlay up to date.", next: action("fix") };
  // Mods that are all fixed have been merged as far as they can be.
  const canBeFixed = choice !== "fixed" || mods.some((it) => it.choice !== "fixed");
  if (canBeFixed && paths.every((path) => isMergeable(rules, path))) {
    return {
      nextStep: "Fix them together to merge their changes.",
      next: action("fix", id, ...mods.map((it) => it.id)),
    };
  }
  if (manager) return { nextStep: `Move this mod above it in ${manager}, or turn ${namesOf(mods)} off.` };
  return { nextStep: `Turn ${namesOf(mods)} off, or put this mod first.`, next: action("order", id) };
}
