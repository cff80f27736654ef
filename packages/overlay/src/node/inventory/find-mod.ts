import { existsSync, realpathSync } from "node:fs";
import { normalizePath } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";
import { action, listed, ModmendError } from "@modmend/plan/internal";
import { nearestNames } from "@modmend/rule";
import type { InstalledMod } from "./installed-mod.js";

/** The mod that a person means by an id, a name, or the path of one of its VPKs. */
export function findMod<Mod extends InstalledMod>(mods: readonly Mod[], query: string): Mod {
  const found = matchMods(mods, query);
  const [first, second] = found;
  if (first && !second) return first;
  if (first) {
    const both = found.map(({ id, archives }) => `${id} (${archives[0]?.label ?? "no files"})`).join(", ");
    throw new ModmendError("ambiguous-mod", `Several mods are called "${query}": ${both}. Give the id or the path.`);
  }
  const nearest = nearestNames(
    query,
    mods.map(({ name }) => name),
  ).map((name) => `"${name}"`);
  const hint = nearest.length > 0 ? `Did you mean ${listed(nearest, { or: true })}?` : "List your mods.";
  const next = nearest.length > 0 ? undefined : action("check");
  throw new ModmendError("unknown-mod", `No installed mod has the id, name or file "${query}". ${hint}`, { next });
}

/** The mods that fit a query in the most exact way in which any does. */
export function matchMods<Mod extends InstalledMod>(mods: readonly Mod[], query: string): Mod[] {
  const real = (path: string) => (existsSync(path) ? realpathSync.native(path) : undefined);
  const file = real(query);
  const path = normalizePath(query);
  const ways: ((mod: InstalledMod) => boolean)[] = [
    ({ id }) => id === query,
    ({ archives }) => file !== undefined && archives.some((archive) => real(archive.file) === file),
    ({ name, managerKey }) => name === query || managerKey === query,
    ({ name }) => name.toLowerCase() === query.toLowerCase(),
    ({ archives }) => archives.some(({ label }) => `/game/citadel/${normalizePath(label)}`.endsWith(`/${path}`)),
    ({ archives }) => archives.some(({ label }) => stemOf(label) === path),
  ];
  const way = ways.find((fits) => mods.some(fits));
  return way ? mods.filter(way) : [];
}

function stemOf(label: string): string {
  return fileName(normalizePath(label)).replace(/(_dir)?\.vpk$/, "");
}
