import { ifReadable } from "@modmend/binary/internal";
import { readSkeleton } from "@modmend/resource/skeleton";
import type { Proof, ResourceContext } from "@modmend/rule";
import { known, refuse } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { HERO_NAME_FACTS, heroNameOf, proven } from "@modmend/rule/internal";
import { filesOfArchive } from "../archive-files.js";
import { ANIMATION_CLOSURE_FACTS } from "../closure/links.js";
import { animationOverrides } from "../closure/overrides.js";
import { proveAnimationClosure } from "../closure/prove-closure.js";
import { type ModelSummary, modelFact } from "../model-summary.js";
import { skeletonFact, summarise } from "../summary.js";
import { wellFormed } from "../well-formed.js";
import type { ModelBackedEvidence, RivalSkeleton, SkeletonPair } from "./evidence.js";
import type { ModelPair } from "./rigs.js";
import { staleness } from "./staleness.js";

/** What the four skeleton repairs have in common. */
export const SKELETON_REPAIR = {
  phase: "skeletons",
  symptom: "animations",
  unreadableSymptom: "crashRisk",
  repairs: true,
  extensions: ["vnmskel_c"],
  facts: [skeletonFact, modelFact, ...ANIMATION_CLOSURE_FACTS, ...HERO_NAME_FACTS],
  displayName: heroNameOf,
} as const;

/** Has no bearing on a custom skeleton, which the game has no counterpart of, or on one that is repaired already. */
export async function gatherSkeletonPair(context: ResourceContext): Promise<SkeletonPair | undefined> {
  const { file, path } = context;
  // With only a baseline file, an earlier repair has left no output.
  if (file.source === "repair" || context.earlier.carriesOver(path)) return undefined;
  const summary = known(await context.game.fact(skeletonFact, path));
  const resource = await file.resource();
  const mod = summary && wellFormed("skeleton", () => readSkeleton(resource));
  if (!mod) return undefined;
  const behind = staleness(summarise(mod), summary);
  if (behind === "current") return { mod, game: summary };
  const gameFile = context.game.file(path);
  const animationsAtStake = behind === "layout" && (await animationOverrides(context)).files.length > 0;
  return {
    mod,
    game: gameFile.state === "present" ? readSkeleton(await gameFile.value.resource()) : summary,
    rivals: await Promise.all(
      otherFixedProviders(context, context.owner).map((rival) => readRival(rival, context.owner)),
    ),
    closure: animationsAtStake ? await proveLayoutUnused(context) : undefined,
  };
}

export async function gatherModelBacked(context: ResourceContext): Promise<ModelBackedEvidence | undefined> {
  const pair = await gatherSkeletonPair(context);
  if (!pair) return undefined;
  const isCurrent = staleness(summarise(pair.mod), summarise(pair.game)) === "current";
  const models = isCurrent ? refuse("no-model") : await findModelPair(context);
  return { ...pair, models, modelClosure: models.refused ? models : await proveClosure(context, [models.game]) };
}

function otherFixedProviders(context: ResourceContext, own: Provider): Provider[] {
  return context.providers(own.path).filter(({ archive, mod }) => archive !== own.archive && mod.fixed);
}

async function readRival(rival: Provider, owner: Provider): Promise<RivalSkeleton> {
  const skeleton = await ifReadable(async () => readSkeleton(await rival.resource()));
  return { mod: rival.mod, isVariant: rival.mod.id === owner.mod.id, skeleton };
}

function proveClosure(context: ResourceContext, models: readonly ModelSummary[]) {
  const graphs = models.flatMap((model) => model.graphs.map(({ graph }) => graph));
  return proveAnimationClosure(context, {
    mod: context.owner.mod,
    graphs,
    skeleton: context.path,
    repairingSkeleton: true,
  });
}

/** Where no graph is known, it is enough that every mod's graph and clip names some other skeleton. */
async function proveLayoutUnused(context: ResourceContext) {
  const models = await modelsBoundTo(context);
  const { samplers, allNameSkeletons } = await animationOverrides(context);
  const hasGraphs = models.some(({ graphs }) => graphs.length > 0);
  return !hasGraphs && allNameSkeletons && !samplers.has(context.path) ? undefined : proveClosure(context, models);
}

async function gameModelBoundTo(context: ResourceContext, path: string): Promise<ModelSummary | undefined> {
  const model = known(await context.game.fact(modelFact, path));
  return model?.skeletons.includes(context.path) ? model : undefined;
}

/** The archive's own models of the skeleton, the game's at their paths, and the game's that lies beside the skeleton. */
async function modelsBoundTo(context: ResourceContext): Promise<ModelSummary[]> {
  const own = filesOfArchive(context, context.owner.archive.label, "vmdl_c");
  const paths = new Set([...own.map(({ path }) => path), context.path.replace(/\.vnmskel_c$/, ".vmdl_c")]);
  const models: (ModelSummary | undefined)[] = [];
  for (const file of own) models.push(await ifReadable(() => modelFact.extract(file)));
  for (const path of paths) models.push(await gameModelBoundTo(context, path));
  return models.flatMap((model) => (model?.skeletons.includes(context.path) ? [model] : []));
}

async function findModelPair(context: ResourceContext): Promise<Proof<ModelPair>> {
  const candidates: { file: Provider; game: ModelSummary }[] = [];
  for (const file of filesOfArchive(context, context.owner.archive.label, "vmdl_c")) {
    const game = await gameModelBoundTo(context, file.path);
    if (game) candidates.push({ file, game });
  }
  const [only] = candidates;
  if (!only) return refuse("no-model");
  if (candidates.length > 1) {
    return refuse("model-ambiguous", {
      found: candidates.length,
      expected: 1,
      models: candidates.map(({ file }) => file.path),
    });
  }
  const { file, game } = only;
  const stampOf = ({ archive, path }: Provider) => archive.files.stamp(path);
  // The winner is a competitor even when it is not fixed, since its rig is the one in use.
  for (const other of [...context.providers(file.path).slice(0, 1), ...otherFixedProviders(context, file)]) {
    if ((await stampOf(other)) !== (await stampOf(file)))
      return refuse("model-competing", { provider: other.mod.name, model: file.path });
  }
  return proven({ path: file.path, mod: await modelFact.extract(file), game });
}
