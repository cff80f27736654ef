import { type Refusal, refuse } from "@modmend/rule";

/** Animation shows every figure at the hero's own size, so a greater change than this is a design that would be lost. */
const MAX_SIZE_CHANGE = 0.1;

export function isNearGameSize(factor: number): boolean {
  return Math.abs(factor - 1) <= MAX_SIZE_CHANGE;
}

export function objectToSize(bone: string, found: number): Refusal | undefined {
  return isNearGameSize(found)
    ? undefined
    : refuse("size-changed", { bone, found, limit: `${MAX_SIZE_CHANGE * 100}%` });
}
