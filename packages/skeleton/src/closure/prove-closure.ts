import type { Context, Mod, Proof, Refusal } from "@modmend/rule";
import { known, refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { referencedFile } from "../resource-path.js";
import { GraphWalk } from "./graph-walk.js";
import { isGraph } from "./links.js";
import { animationOverrides } from "./overrides.js";

/** The animation set-up that a repair relies on. Paths may be references as a model holds them, or end in `_c`. */
export interface ClosureSubject {
  /** The mod being repaired. A refusal says whether the animation in the way is its own. */
  readonly mod: Pick<Mod, "id">;
  /** The graphs that the model runs. */
  readonly graphs: readonly string[];
  /** The skeleton that they sample. */
  readonly skeleton: string;
  /** True when that skeleton is itself being repaired. Otherwise it must be the game's, with no mod's copy on top. */
  readonly repairingSkeleton?: boolean;
}

/** The size of a closure that no override touches. */
export interface AnimationClosure {
  readonly graphs: number;
  readonly clips: number;
  /** The NM graphs and clips of enabled mods that were shown to be unrelated. */
  readonly unrelatedOverrides: number;
}

/**
 * Proves that a model is animated by the game's own data alone: its graphs resolve from the game without cycles, and no
 * enabled mod replaces anything in them or samples the skeleton. Call it in `gather`, and pass the result to the judge.
 * The rule needs `ANIMATION_CLOSURE_CODES` among its codes and `ANIMATION_CLOSURE_FACTS` among its facts.
 */
export async function proveAnimationClosure(
  context: Context,
  subject: ClosureSubject,
): Promise<Proof<AnimationClosure>> {
  const skeleton = referencedFile(subject.skeleton);
  const { files, samplers } = await animationOverrides(context);
  const sampler = samplers.get(skeleton);
  const objectToOwn = (path: string) =>
    context.providers(path).some(({ mod }) => mod.id === subject.mod.id)
      ? refuse("own-animation", { path })
      : undefined;
  const own = sampler && objectToOwn(sampler.override.path);
  if (own) return own;
  const foreignSkeleton = subject.repairingSkeleton ? undefined : objectToSkeleton(context, skeleton);
  if (foreignSkeleton) return foreignSkeleton;

  const roots = subject.graphs.map(referencedFile).filter((path) => path !== "");
  if (roots.length === 0) return refuse("no-graphs", { path: skeleton });
  const walk = new GraphWalk(
    context,
    (path) => objectToOwn(path) ?? objectToOverride(context, path, "override-in-closure"),
  );
  for (const root of roots) {
    const from = "the model";
    const refusal = isGraph(root) ? await walk.visit(root, from) : refuse("animation-format", { path: root, from });
    if (refusal) return refusal;
  }
  if (sampler)
    return refuse("override-samples-skeleton", { path: sampler.path, skeleton, provider: sampler.override.mod.name });
  const graphs = [...walk.visited].filter(isGraph).length;
  return proven({ graphs, clips: walk.visited.size - graphs, unrelatedOverrides: files.length });
}

function objectToOverride(context: Context, path: string, code: string): Refusal | undefined {
  const [override] = context.providers(path);
  return override && refuse(code, { path, provider: override.mod.name });
}

function objectToSkeleton(context: Context, path: string): Refusal | undefined {
  if (!known(context.game.has(path))) return refuse("skeleton-missing", { path });
  return objectToOverride(context, path, "skeleton-overridden");
}
