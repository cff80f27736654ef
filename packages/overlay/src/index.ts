export { ChoiceError, type Decided, type Decision, decide } from "./decide.js";
export type { PlanInput, Planned } from "./make-plan.js";
export { makePlan, ruleRevisions } from "./make-plan.js";
