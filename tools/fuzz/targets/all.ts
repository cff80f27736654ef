import type { Target } from "../target.js";
import { containerTargets } from "./containers.js";
import { historyTargets } from "./history.js";
import { kv3Targets } from "./kv3.js";
import { textTargets } from "./text.js";
import { viewTargets } from "./views.js";

/** One target for each parser that we wrote. */
export const targets: Target[] = [
  ...kv3Targets,
  ...containerTargets,
  ...textTargets,
  ...viewTargets,
  ...historyTargets,
];
