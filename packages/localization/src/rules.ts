import type { Rule } from "@modmend/rule";
import { followTokenMove } from "./rebase/follow-move.js";
import { localizationRebase } from "./rebase/rebase.js";

/** The rules of this package, in the order in which they run. */
export const localizationRules: readonly Rule[] = [localizationRebase, followTokenMove];
