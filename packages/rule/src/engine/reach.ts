import { FormatError } from "@modmend/binary";
import type { ContentFile } from "../content-file.js";
import type { GameView, Reach, Walk } from "../context.js";
import { type Evidence, presentOrAbsent } from "../evidence.js";
import { canLink, linksFact } from "./links.js";

interface Layers {
  game: GameView;
  fromMods(path: string): ContentFile | undefined;
  copies(path: string): readonly ContentFile[];
  exists(path: string): Evidence<true>;
  overrides(): readonly string[];
}

export function createReach({ game, fromMods, copies, exists, overrides }: Layers): Reach & { forget(): void } {
  const modLinks = new WeakMap<ContentFile, Promise<readonly string[]>>();
  let loaded: Promise<Walk> | undefined;

  async function links(path: string, file = fromMods(path)): Promise<Evidence<readonly string[]>> {
    if (!canLink(path)) {
      const existence = exists(path);
      return existence.state === "present" ? presentOrAbsent([]) : existence;
    }
    try {
      if (!file) return await game.fact(linksFact, path);
      if (!modLinks.has(file)) modLinks.set(file, linksFact.extract(file));
      return presentOrAbsent(await modLinks.get(file));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      return { state: "unknown", needs: `a readable ${path}` };
    }
  }

  async function walk(
    roots: Iterable<string>,
    enter: (path: string) => boolean = () => true,
    { everyCopy = false } = {},
  ): Promise<Walk> {
    const queued = new Set(roots);
    const reached = new Set<string>();
    const unreadable = new Set<string>();
    for (const path of queued) {
      for (const file of new Set([fromMods(path), ...(everyCopy ? copies(path) : [])])) {
        const found = await links(path, file);
        if (found.state === "absent") continue;
        reached.add(path);
        if (found.state === "unknown") unreadable.add(path);
        else for (const link of found.value) if (!queued.has(link) && enter(link)) queued.add(link);
      }
    }
    return { reached, complete: unreadable.size === 0, unreadable: [...unreadable] };
  }

  // The game never names a path that it does not ship, so only a mod's file can lead to a new one.
  const walkFromOverrides = () =>
    walk(
      overrides().filter((path) => canLink(path) && game.has(path).state !== "absent"),
      (path) => fromMods(path) !== undefined,
    );

  return {
    links: (path) => links(path),
    walk,
    async isLoaded(path) {
      if (game.has(path).state !== "absent") return true;
      loaded ??= walkFromOverrides();
      const { reached, complete } = await loaded;
      return !complete || reached.has(path);
    },
    forget() {
      loaded = undefined;
    },
  };
}
