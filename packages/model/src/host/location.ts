import { fileName, folderOf } from "@modmend/binary/internal";
import type { Model } from "@modmend/resource/model";
import type { Context, ResourceContext } from "@modmend/rule";
import { hasCamera } from "../camera/gaps.js";
import { destinationOf, relocationOf } from "../relocation/gather-relocation.js";
import { judgeRelocation } from "../relocation/judge-relocation.js";
import { type Chain, runChain } from "./chain.js";
import { comparedPath } from "./compared-path.js";
import { gameModelAt } from "./game-model.js";
import { heroTables } from "./heroes.js";
import { shippedModel } from "./shipped-model.js";

/** Where the model under judgement will be loaded from, and its repairs if they are already decided. */
export interface ModelLocation {
  readonly path: string;
  /** Set for a model that relocation has tried at a new path. */
  readonly chain?: Chain | undefined;
}

/** A host with only a baseline file writes nothing, so its repairs never become drafts. */
export function canWrite(context: Context, path: string): boolean {
  return context.game.file(path).state === "present";
}

/** `undefined` for the copy that a relocation left behind: that model is judged at its new path. */
export async function locateModel(context: ResourceContext): Promise<ModelLocation | undefined> {
  const { path, owner } = context;
  if (owner.path !== path) return { path, chain: (await relocationOf(context, owner.path))?.chain };
  if (context.game.has(path).state === "unknown") return { path };
  const destination = await destinationOf(context, path);
  if (!destination || destination.refused || context.providers(destination.target).length > 0) return { path };
  const { target } = destination;
  const moved = context.effective(target);
  if (moved.state !== "unknown")
    return moved.state === "present" && moved.value.source === "repair" ? undefined : { path };
  const relocation = await relocationOf(context, path);
  return relocation && judgeRelocation(relocation.evidence).outputs
    ? { path: target, chain: relocation.chain }
    : { path };
}

/**
 * A prop is never played. A hero's alternate form is, although no hero table names it: it lies among the heroes'
 * models, and the game gives it a camera. Without a hero table, nothing is known to be a prop.
 */
export async function isProp(context: Context, path: string, game: Model): Promise<boolean> {
  const tables = await heroTables(context);
  if (!tables) return false;
  const models = [...tables.game, ...tables.effective].map(({ model }) => model);
  const folder = folderOf(path);
  const amongHeroes = path.startsWith("models/heroes") || models.some((it) => it === folder + fileName(it));
  return !models.includes(path) && !(amongHeroes && hasCamera(game));
}

/** The game's model to compare with. There is none at a path that the hero has left, where a repair would have no effect. */
export async function counterpartAt(context: Context, path: string): Promise<Model | undefined> {
  return (await destinationOf(context, path)) ? undefined : gameModelAt(context, await comparedPath(context, path));
}

async function chainInPlace(context: Context, path: string): Promise<Chain | undefined> {
  const [owner] = context.providers(path);
  const game = await counterpartAt(context, path);
  if (!owner || !game) return undefined;
  const mod = await shippedModel(context, path);
  return runChain(context, {
    pair: { mod, game, prop: await isProp(context, path, game) },
    owner: owner.mod,
    original: async () => mod,
  });
}

/** Stands in for the engine's drafts on a host that cannot write, so that each repair still sees the earlier ones. */
export function simulatedChain(context: Context, path: string): Promise<Chain | undefined> {
  return context.shared(chainInPlace, path);
}
