export { ChoiceError, type Decided, type Decision, decide } from "./decide.js";
export {
  fingerprintOf,
  makePlan,
  type PlanInput,
  type Planned,
  type PlannedArchive,
  ruleRevisions,
} from "./make-plan.js";
