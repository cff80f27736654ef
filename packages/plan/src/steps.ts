import type { Advice, NextStep } from "./next-step.js";

/** An action on some mods, or with no ids on all of them. */
export function action(name: NextStep["action"], ...mods: string[]): NextStep {
  return { action: name, args: mods.length > 0 ? { mods } : {} };
}

/** Doing the same again, with one more option. */
export function setOption(option: string): NextStep {
  return { action: "setOption", args: { option } };
}

/** Just the advice of something that may have any. */
export function adviceOf({ nextStep, next }: Advice = {}): Advice {
  return { ...(nextStep && { nextStep }), ...(next && { next }) };
}
