import type { Rule } from "@modmend/rule";
import { equivalentSkeleton } from "./equivalent.js";
import { skeletonMasks } from "./masks.js";
import { modelBacked } from "./model-backed.js";
import { poseDrift } from "./pose-drift.js";
import { skeletonStructure } from "./structure.js";
import { trackCount } from "./track-count.js";
import { trackRemap } from "./track-remap.js";

/** Every skeleton and clip rule, in run order. The skeleton repairs are tried from the least invasive. */
export const skeletonRules: readonly Rule[] = [
  skeletonStructure,
  equivalentSkeleton,
  skeletonMasks,
  poseDrift,
  modelBacked,
  trackCount,
  trackRemap,
];
