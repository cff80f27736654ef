import type { Context } from "@modmend/rule";
import { known } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { isClip, isGraph, readLinks } from "./links.js";

/** What the NM graphs and clips of enabled mods animate. Files of any other kind cannot name an NM skeleton. */
export interface AnimationOverrides {
  /** The winning copies, fixed or not, in a stable order. */
  readonly files: readonly Provider[];
  /** By skeleton: the first graph or clip that samples it, and the mod's file that is or uses that one. */
  readonly samplers: ReadonlyMap<string, { readonly path: string; readonly override: Provider }>;
  /** False when one of the files is unreadable, or names no skeleton. */
  readonly allNameSkeletons: boolean;
}

export function animationOverrides(context: Context): Promise<AnimationOverrides> {
  return context.shared(readOverrides);
}

/** A fault in one of these files is passed over: it matters only to a model whose graphs use that file. */
async function readOverrides(context: Context): Promise<AnimationOverrides> {
  const paths = [...context.modPaths("vnmgraph_c"), ...context.modPaths("vnmclip_c")].toSorted();
  const files = paths.flatMap((path) => context.providers(path)[0] ?? []);
  const samplers = new Map<string, { path: string; override: Provider }>();
  const queued = new Set(paths);
  let allNameSkeletons = true;
  for (const override of files) {
    const pending = [override.path];
    for (const path of pending) {
      const links = await context.shared(readLinks, path);
      if (path === override.path && !links?.skeleton) allNameSkeletons = false;
      if (!links) continue;
      for (const skeleton of [links.skeleton, ...links.secondarySkeletons])
        if (!samplers.has(skeleton)) samplers.set(skeleton, { path, override });
      for (const child of links.resources) {
        if (queued.has(child) || !(isGraph(child) || isClip(child)) || !known(context.exists(child))) continue;
        queued.add(child);
        pending.push(child);
      }
    }
  }
  return { files, samplers, allNameSkeletons };
}
