import type { Rule } from "@modmend/rule";
import { deadInclude } from "./dead-include.js";
import { layoutMask } from "./mask.js";
import { missingPanel } from "./missing-panel.js";
import { layoutRebase } from "./rebase.js";
import { hudReferences } from "./references.js";
import { hudScript } from "./script.js";
import { styleRebase } from "./style-rebase.js";

/** Every interface rule, in run order. Sheets come first, so that a graft adds only the rules that they still lack. */
export const hudRules: readonly Rule[] = [
  styleRebase,
  layoutRebase,
  missingPanel,
  layoutMask,
  deadInclude,
  hudReferences,
  hudScript,
];
