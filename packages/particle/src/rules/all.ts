import type { Rule } from "@modmend/rule";
import { particleRebase } from "./rebase.js";
import { particleReferences } from "./references.js";

/** Every rule of this package, in the order in which they run. */
export const particleRules: readonly Rule[] = [particleRebase, particleReferences];
