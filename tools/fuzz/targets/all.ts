import type { Target } from "../target.js";
import { assetTargets } from "./assets.js";
import { containerTargets } from "./containers.js";
import { historyTargets } from "./history.js";
import { kv3Targets } from "./kv3.js";
import { onlineTarget } from "./online.js";
import { sourceTargets } from "./source.js";
import { storedTargets } from "./stored.js";
import { textTargets } from "./text.js";
import { validateTargets } from "./validate.js";
import { viewTargets } from "./views.js";

/** One target for each parser that we wrote, and two for `validate` as a whole. */
export const targets: Target[] = [
  ...kv3Targets,
  ...containerTargets,
  ...textTargets,
  ...viewTargets,
  ...assetTargets,
  ...historyTargets,
  ...storedTargets,
  ...sourceTargets,
  onlineTarget,
  ...validateTargets,
];
