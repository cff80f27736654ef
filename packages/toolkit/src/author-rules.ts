import { rigRules } from "@modmend/rig";
import type { Rule } from "@modmend/rule";
import { playerRules } from "./rules.js";

/** The rules behind `validate`: a player's, and the rig diagnosis, which runs only on a mod that has a model. */
export const authorRules: readonly Rule[] = [...playerRules, ...rigRules];
