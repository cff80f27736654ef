export { type RuleTestInput, testRule } from "./test-rule.js";
