import type { ResourceRule } from "@modmend/rule";
import { rigBind } from "./bind.js";
import { rigBudget } from "./budget.js";
import { rigDeform } from "./deform.js";
import { rigFacing } from "./facing.js";
import { rigMirror } from "./mirror.js";
import { rigNormals } from "./normals.js";
import { rigProportions } from "./proportions.js";
import type { RigEvidence } from "./rig-rule.js";
import { rigScale } from "./scale.js";
import { rigWeights } from "./weights.js";
import { rigWinding } from "./winding.js";

/** Every `rig/*` rule, causes before their effects. Together they measure each model once. */
export const rigRules: readonly ResourceRule<RigEvidence>[] = [
  rigWeights,
  rigBind,
  rigScale,
  rigFacing,
  rigMirror,
  rigProportions,
  rigDeform,
  rigWinding,
  rigNormals,
  rigBudget,
];
