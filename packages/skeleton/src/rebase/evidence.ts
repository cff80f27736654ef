import type { Skeleton } from "@modmend/resource/skeleton";
import type { Mod, Proof } from "@modmend/rule";
import type { AnimationClosure } from "../closure/prove-closure.js";
import type { SkeletonSummary } from "../summary.js";
import type { ModelPair } from "./rigs.js";

/** Another fixed mod's copy of the same skeleton, later in the load order. */
export interface RivalSkeleton {
  readonly mod: Pick<Mod, "id" | "name">;
  /** True for another archive of the mod being repaired. */
  readonly isVariant?: boolean;
  /** `undefined` when it cannot be read. */
  readonly skeleton: Skeleton | undefined;
}

/** What a skeleton repair is judged on. */
export interface SkeletonPair {
  readonly mod: Skeleton;
  /** Today's skeleton. Given only its summary, a judge says that a repair is needed without making it. */
  readonly game: Skeleton | SkeletonSummary;
  readonly rivals?: readonly RivalSkeleton[];
  /** That no animation relies on the old layout. Leave it out only when no enabled mod has animation that could. */
  readonly closure?: Proof<AnimationClosure> | undefined;
}

/** What the model-backed repair is judged on. */
export interface ModelBackedEvidence extends SkeletonPair {
  /** The one model that the skeleton's archive has for it, or why there is none. */
  readonly models: Proof<ModelPair>;
  /** That the model's graphs are the game's own. The models count as evidence only with it. */
  readonly modelClosure: Proof<AnimationClosure>;
}
