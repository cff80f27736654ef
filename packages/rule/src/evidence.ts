/** An answer in three states: it is there, it is not, or this host cannot know. */
export type Evidence<T> =
  | { readonly state: "present"; readonly value: T }
  | { readonly state: "absent" }
  | { readonly state: "unknown"; readonly needs: string };

/** Thrown by {@link known}. The engine turns it into a skip. */
export class MissingEvidence extends Error {
  /** What the host lacks, such as "the installed game". */
  readonly needs: string;

  constructor(needs: string) {
    super(`This check needs ${needs}.`);
    this.needs = needs;
  }
}

/**
 * Unwraps evidence inside `gather`: the value when present, `undefined` when absent. When the host cannot know, the
 * rule stops there and is reported as skipped.
 */
export function known<T>(evidence: Evidence<T>): T | undefined {
  if (evidence.state === "unknown") throw new MissingEvidence(evidence.needs);
  return evidence.state === "present" ? evidence.value : undefined;
}

export function presentOrAbsent<T>(value: T | undefined): Evidence<T> {
  return value === undefined ? { state: "absent" } : { state: "present", value };
}
